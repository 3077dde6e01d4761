import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '../core/text/encoding.ts'

const MIB = 1024 * 1024

/** A text file as a person saved it. Undefined when there is none. Each failure names the file. */
export function readUserFile(file: string, maxMebibytes: number): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) return undefined
  if (!stats.isFile()) throw new Error(`${file} is not a regular file`)
  return checkedText(file, stats.size, maxMebibytes, () => readFileSync(file))
}

export function readUserInput(maxMebibytes: number): string {
  const bytes = readFileSync(0)
  return checkedText('standard input', bytes.length, maxMebibytes, () => bytes)
}

function checkedText(name: string, size: number, maxMebibytes: number, read: () => Buffer): string {
  if (size > maxMebibytes * MIB) throw new Error(`${name} is larger than ${maxMebibytes} MiB`)
  const text = decodeText(read())
  if (text === undefined) throw new Error(`${name} is not Unicode text; save it as UTF-8`)
  return text
}
