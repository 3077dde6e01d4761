import { writeFileSync } from 'node:fs'
import { errorCode } from './files.ts'

const CAUSES: Record<string, string> = {
  EEXIST: 'it exists already',
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** Writes a file that the user named. A slip of the hand must not cost them one that is there. */
export function writeNewFile(file: string, text: string, { replace = false, mode = 0o666 } = {}): void {
  try {
    writeFileSync(file, text, { flag: replace ? 'w' : 'wx', mode })
  } catch (cause) {
    const known = CAUSES[errorCode(cause) ?? '']
    throw known ? new Error(`cannot write ${file}: ${known}; name another file`) : cause
  }
}
