import { readFileSync, statSync } from 'node:fs'
import { writeNewFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import { readWebPage } from '../installation.ts'

/** Writes the demo as one file that opens from disk, over nothing but an earlier demo. It holds nothing of this user's. */
export function writeBrowserDemo(app: App, file: string): void {
  const html = readWebPage(app, 'demo')
  const title = /<title>.*?<\/title>/.exec(html)?.[0] ?? html
  const earlier = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : undefined
  writeNewFile(file, [html], { replace: earlier === '' || earlier?.includes(title) })
}
