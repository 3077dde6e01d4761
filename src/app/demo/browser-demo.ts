import { writeFileSync } from 'node:fs'
import { errorCode } from '../../store/files.ts'
import type { App } from '../app.ts'
import { readWebPage } from '../web-pages.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** Writes the demo as one file that opens from disk. It holds nothing of this user's. */
export function writeBrowserDemo(app: App, file: string): void {
  const html = readWebPage(app, 'demo')
  try {
    writeFileSync(file, html)
  } catch (cause) {
    const known = CAUSES[errorCode(cause) ?? '']
    throw known ? new Error(`cannot write ${file}: ${known}; name another file`) : cause
  }
}
