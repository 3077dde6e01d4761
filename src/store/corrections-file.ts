import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Correction, readCorrection } from '../core/corrections/correction.ts'
import { isQuotable } from '../core/corrections/quotable.ts'
import { type Fields, parseFields } from '../core/json.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { unlessMissing } from './files.ts'

export type StoredRecord = { fields: Fields; correction: Correction; quotable: boolean }

export type StoredLine = {
  /** From 1, as an editor counts. */
  number: number
  /** The position of `bytes` in what `readStoreBytes` returns. */
  offset: number
  /** The line without its `\n`. A rewrite copies it, so nothing that we cannot read is lost. */
  bytes: Buffer
  /** Absent for a line that is not a record. */
  record?: StoredRecord
}

export type Store = {
  corrections: Correction[]
  /** Records with no project or no trusted origin. They are kept and never quoted. */
  quarantined: Correction[]
  unreadableLines: number[]
}

export const correctionsFile = (home: string): string => join(home, 'corrections.jsonl')

/** Changes whenever the file does, by whatever hand. Empty when there is no file. */
export function storeSignature(home: string): string {
  const stats = statSync(correctionsFile(home), { throwIfNoEntry: false })
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : ''
}

export function readStore(home: string): Store {
  return summarise(readLines(readStoreBytes(home)))
}

/** A sample of how this user writes. */
export function recentQuotes(home: string): string[] {
  return readLines(readStoreBytes(home).subarray(-64 * 1024)).flatMap(
    ({ record }) => record?.correction.quote ?? [],
  )
}

/** The file in UTF-8. It is converted if an editor saved it as UTF-16. */
export function readStoreBytes(home: string): Buffer {
  const file = correctionsFile(home)
  if (unlessMissing(() => statSync(file))?.isFile() === false)
    throw new Error(`${file} is not a regular file`)
  const bytes = unlessMissing(() => readFileSync(file)) ?? Buffer.alloc(0)
  const encoding = encodingOf(bytes)
  return encoding === 'utf-8' ? bytes : Buffer.from(new TextDecoder(encoding).decode(bytes))
}

/** Every line that is not blank. */
export function readLines(content: Buffer): StoredLine[] {
  return [...eachLine(content)]
}

export function* eachLine(content: Buffer): Generator<StoredLine> {
  for (let offset = 0, number = 1; offset < content.length; number++) {
    const newline = content.indexOf(0x0a, offset)
    const end = newline < 0 ? content.length : newline
    const bytes = content.subarray(offset, end)
    const text = bytes.toString()
    if (text.trim() !== '') yield { number, offset, bytes, record: readRecord(text) }
    offset = end + 1
  }
}

export function readRecord(line: string): StoredRecord | undefined {
  // `trim` also removes a byte-order mark and the `\r` of a Windows line end.
  const fields = parseFields(line.trim())
  const correction = fields && readCorrection(fields)
  return fields && correction && { fields, correction, quotable: isQuotable(correction, fields) }
}

export function summarise(lines: readonly StoredLine[]): Store {
  const store: Store = { corrections: [], quarantined: [], unreadableLines: [] }
  for (const { record, number } of lines) {
    if (record) store[record.quotable ? 'corrections' : 'quarantined'].push(record.correction)
    else store.unreadableLines.push(number)
  }
  return store
}
