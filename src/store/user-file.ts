import { readFileSync } from 'node:fs'
import { decodeText } from '../core/text/encoding.ts'
import { statOf } from './files.ts'

export const MIB = 1024 * 1024

/** The bytes of a file that a person may have saved. Undefined when there is none. Each failure names the file. */
export function readUserBytes(file: string, maxMebibytes = Number.POSITIVE_INFINITY): Buffer | undefined {
  const stats = statOf(file)
  if (!stats) return undefined
  if (!stats.isFile()) throw new Error(`${file} is not a regular file`)
  if (stats.size > maxMebibytes * MIB) throw new Error(`${file} is larger than ${maxMebibytes} MiB`)
  return readFileSync(file)
}

export function readUserFile(file: string, maxMebibytes?: number): string | undefined {
  const bytes = readUserBytes(file, maxMebibytes)
  const text = bytes && decodeText(bytes)
  if (bytes && text === undefined) throw new Error(`${file} is not Unicode text; save it as UTF-8`)
  return text
}
