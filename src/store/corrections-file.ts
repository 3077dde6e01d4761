import { type Correction, copyId, readCorrection } from '../core/corrections/correction.ts'
import { isQuotable } from '../core/corrections/quotable.ts'
import type { Fields } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { statOf } from './files.ts'
import { asUtf8Lines, fieldsOf, type Line, linesOf } from './json-lines.ts'
import { readUserBytes } from './user-file.ts'

export type StoredRecord = {
  fields: Fields
  correction: Correction
  quotable: boolean
  /** Above 1 for a line that repeats the id of an earlier one, and so has an id of its own. */
  copy: number
}

/** `record` is absent for a line that is not one. */
export type StoredLine = Line & { record?: StoredRecord }

export type Store = {
  corrections: Correction[]
  /** Records with no project or no trusted origin. They are kept and never quoted. */
  quarantined: Correction[]
  unreadableLines: number[]
}

export const correctionsFile = (dataDir: string): string => dataFile(dataDir, 'corrections.jsonl')

/** Changes whenever the file does, by whatever hand. Empty when there is no file. */
export function storeSignature(dataDir: string): string {
  const stats = statOf(correctionsFile(dataDir))
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : ''
}

export const storeSize = (dataDir: string): number => statOf(correctionsFile(dataDir))?.size ?? 0

export function readStore(dataDir: string): Store {
  return summarise(recordsIn(linesOf(readStoreBytes(dataDir))))
}

/** A sample of how this user writes. */
export function recentQuotes(dataDir: string): string[] {
  const lines = recordsIn(linesOf(readStoreBytes(dataDir).subarray(-64 * 1024)))
  return [...lines].flatMap(({ record }) => record?.correction.quote ?? [])
}

export function readStoreBytes(dataDir: string): Buffer {
  return asUtf8Lines(readUserBytes(correctionsFile(dataDir)) ?? Buffer.alloc(0))
}

/** One at a time, since all of a large store's records would not fit a small heap. */
export function* recordsIn(lines: Iterable<Line>): Generator<StoredLine> {
  const ids = new Set<string>()
  for (const line of lines) {
    const record = readRecord(line.bytes)
    if (record) {
      const { id } = record.correction
      while (ids.has(copyId(id, record.copy))) record.copy++
      record.correction.id = copyId(id, record.copy)
      ids.add(record.correction.id)
    }
    yield { ...line, record }
  }
}

export function readRecord(bytes: Buffer): StoredRecord | undefined {
  const fields = fieldsOf(bytes)
  const correction = fields && readCorrection(fields)
  return fields && correction && { fields, correction, quotable: isQuotable(correction, fields), copy: 1 }
}

export function summarise(lines: Iterable<StoredLine>): Store {
  const store: Store = { corrections: [], quarantined: [], unreadableLines: [] }
  for (const { record, number } of lines) {
    if (record) store[record.quotable ? 'corrections' : 'quarantined'].push(record.correction)
    else store.unreadableLines.push(number)
  }
  return store
}
