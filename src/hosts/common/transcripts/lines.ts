import { closeSync, openSync, readSync } from 'node:fs'

export const NEWLINE = 0x0a

/** Room for a prompt with several screenshots in it. A longer line is passed over, never held. */
export const MAX_LINE_BYTES = 16 * 1024 * 1024

const CHUNK_BYTES = 256 * 1024

/** The bytes of a file from `from` up to `to`. Each chunk is overwritten by the next. */
export function* chunksOf(file: string, from = 0, to = Number.POSITIVE_INFINITY): Generator<Buffer> {
  const descriptor = openSync(file, 'r')
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
    for (let position = from; position < to; ) {
      const length = readSync(descriptor, buffer, 0, Math.min(CHUNK_BYTES, to - position), position)
      if (length === 0) return
      position += length
      yield buffer.subarray(0, length)
    }
  } finally {
    closeSync(descriptor)
  }
}

/** Up to `length` bytes, in a buffer of their own. */
export function bytesAt(file: string, position: number, length: number): Buffer {
  const descriptor = openSync(file, 'r')
  try {
    const buffer = Buffer.allocUnsafe(length)
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position))
  } finally {
    closeSync(descriptor)
  }
}

/** Each is without its newline, and valid until the next. One over `MAX_LINE_BYTES` is undefined. */
export function* linesIn(chunks: Iterable<Buffer>): Generator<Buffer | undefined> {
  let parts: Buffer[] = []
  let held = 0

  function finish(last: Buffer): Buffer | undefined {
    const whole = (): Buffer => (held === 0 ? last : Buffer.concat([...parts, last]))
    const line = held + last.length > MAX_LINE_BYTES ? undefined : whole()
    if (held > 0) parts = []
    held = 0
    return line
  }

  for (const chunk of chunks) {
    let start = 0
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield finish(chunk.subarray(start, end))
      start = end + 1
    }
    held += chunk.length - start
    if (held > MAX_LINE_BYTES) parts = []
    else if (start < chunk.length) parts.push(Buffer.from(chunk.subarray(start)))
  }
  if (held > 0) yield finish(Buffer.alloc(0))
}

/**
 * Only this much of a line's end is searched for a second record. Searching it all would cost a third of
 * parsing it.
 */
const GLUE_BYTES = 4096

/** Where to begin looking for a record that was written straight after a torn one. */
export function glueSearchStart(line: Buffer, least: number): number {
  return Math.max(least, line.length - GLUE_BYTES)
}

const CLOSING_BRACE = 0x7d
const CARRIAGE_RETURN = 0x0d

/** A cheap test that rules out nearly every line that was cut off. */
export function endsLikeRecord(line: Buffer): boolean {
  const last = line.length - 1
  return line[line[last] === CARRIAGE_RETURN ? last - 1 : last] === CLOSING_BRACE
}
