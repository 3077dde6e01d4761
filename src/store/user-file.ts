import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '../core/text/encoding.ts'
import { unlessMissing } from './files.ts'

/** Reads a text file that the user named, or standard input for `-`. Each failure names the file. */
export function readUserFile(file: string, maxBytes: number): string {
  const tooLarge = (): Error => new Error(`${file} is larger than ${maxBytes / 1024 / 1024} MiB; split it`)
  if (file !== '-') {
    const stats = unlessMissing(() => statSync(file))
    if (!stats) throw new Error(`${file} does not exist`)
    if (stats.isDirectory()) throw new Error(`${file} is a folder; name a file`)
    if (stats.size > maxBytes) throw tooLarge()
  }
  const bytes = readFileSync(file === '-' ? 0 : file)
  if (bytes.length > maxBytes) throw tooLarge()
  const text = decodeText(bytes)
  if (text === undefined) throw new Error(`${file} is not Unicode text; save it as UTF-8`)
  return text
}
