import { closeSync, openSync, readSync, statSync } from 'node:fs'
import type { TranscriptRange } from '../../../core/conversation/transcript-range.ts'
import type { Fields } from '../../../core/json.ts'
import { bytesAt, MAX_LINE_BYTES, NEWLINE } from './lines.ts'
import { recordsOn } from './records.ts'

const CHUNK = 1024 * 1024

/** Zero for a transcript that the host has not written yet. */
export function transcriptSize(file: string): number {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    return stats?.isFile() ? stats.size : 0
  } catch {
    return 0
  }
}

/** Searches raw bytes, which a hook can afford where parsing them would be too slow. */
export function holdsAny(range: TranscriptRange, signs: readonly string[]): boolean {
  const [from, to] = [Number(range.from), Number(range.to)]
  if (!(to > from)) return false
  const overlap = Math.max(...signs.map((sign) => sign.length))
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK + overlap, to - from))
  const descriptor = openSync(range.file, 'r')
  try {
    for (let position = from; position < to; position += CHUNK) {
      const length = readSync(descriptor, buffer, 0, Math.min(buffer.length, to - position), position)
      if (signs.some((sign) => buffer.subarray(0, length).includes(sign))) return true
    }
    return false
  } finally {
    closeSync(descriptor)
  }
}

const FIRST_WINDOW = 32 * 1024

/** The last line that `wanted` picks, parsed. Undefined if there is none within `mostBytes` of the end. Never throws. */
export function lastRecord(
  file: string,
  wanted: (line: Buffer) => boolean,
  mostBytes = MAX_LINE_BYTES,
): Fields | undefined {
  try {
    return searchFromEnd(file, wanted, mostBytes)
  } catch {
    // Whatever reads the transcript next reports why it cannot be read.
    return undefined
  }
}

function searchFromEnd(
  file: string,
  wanted: (line: Buffer) => boolean,
  mostBytes: number,
): Fields | undefined {
  const size = transcriptSize(file)
  for (let window = FIRST_WINDOW; size > 0; window *= 8) {
    const from = Math.max(0, size - window)
    const bytes = bytesAt(file, from, size - from)
    for (let end = bytes.length; end > 0; ) {
      const start = bytes.lastIndexOf(NEWLINE, end - 1) + 1
      const line = bytes.subarray(start, end)
      const record = (start > 0 || from === 0) && wanted(line) && recordsOn(line).records.at(-1)
      if (record) return record
      end = start - 1
    }
    if (from === 0 || window >= mostBytes) break
  }
  return undefined
}
