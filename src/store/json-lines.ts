import { type Fields, parseFields } from '../core/json.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { renewLocks } from './lock.ts'

/* The JSON Lines files that people edit. A line stays bytes, so that a rewrite loses nothing that we cannot read. */

export type Line = {
  /** From 1, as an editor counts. */
  number: number
  offset: number
  /** Without the line feed. An object that a formatter has spread over several lines counts as one. */
  bytes: Buffer
}

const [LINE_FEED, RETURN, OPENING_BRACE] = [0x0a, 0x0d, 0x7b]
const NEWLINE = Buffer.from('\n')

/** In UTF-8, and with a line feed at the end of each line. */
export function asUtf8Lines(saved: Buffer): Buffer {
  const encoding = encodingOf(saved)
  const bytes = encoding === 'utf-8' ? saved : Buffer.from(new TextDecoder(encoding).decode(saved))
  for (let at = bytes.indexOf(RETURN); at >= 0; at = bytes.indexOf(RETURN, at + 1))
    if (bytes[at + 1] !== LINE_FEED) bytes[at] = LINE_FEED
  return bytes
}

/** Every line that is not blank. */
export function* linesOf(content: Buffer): Generator<Line> {
  const endOfLine = (from: number): number => (content.indexOf(LINE_FEED, from) + 1 || content.length + 1) - 1
  for (let offset = 0, number = 1; offset < content.length; ) {
    let bytes = content.subarray(offset, endOfLine(offset))
    let lines = 1
    if (bytes.length <= 5 && bytes.includes(OPENING_BRACE) && bytes.toString().trim() === '{') {
      const spread = content.subarray(offset, endOfLine(content.indexOf('\n}', offset) + 1 || offset))
      if (fieldsOf(spread)) [bytes, lines] = [spread, spread.toString().split('\n').length]
    }
    if (bytes[0] === OPENING_BRACE || bytes.toString().trim() !== '') yield { number, offset, bytes }
    if (number % 1000 === 0) renewLocks()
    offset += bytes.length + 1
    number += lines
  }
}

/** Undefined unless the bytes are one JSON object in UTF-8. */
export function fieldsOf(bytes: Buffer): Fields | undefined {
  const text = bytes.toString()
  // `trim` also removes a byte-order mark and the `\r` of a Windows line end.
  return text.includes('\ufffd') && !isUtf8(bytes) ? undefined : parseFields(text.trim())
}

export function isUtf8(bytes: Buffer): boolean {
  return Buffer.from(bytes.toString()).equals(bytes)
}

export const bytesOf = (fields: Fields): Buffer => Buffer.from(JSON.stringify(fields))

export function joinLines(lines: readonly Buffer[]): Buffer {
  return Buffer.concat(lines.flatMap((line) => [line, NEWLINE]))
}
