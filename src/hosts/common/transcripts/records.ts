import { type Fields, parseFields } from '../../../core/json.ts'

export type Records = { records: Fields[]; damaged: boolean }

/** The records on one line: usually one, several if they were glued, and those that are whole if it is torn. */
export function recordsOn(line: Buffer): Records {
  // Trimming also takes off a byte-order mark and a carriage return.
  const text = line.toString('utf8').trim()
  if (text === '') return { records: [], damaged: false }
  const record = parseFields(text)
  return record ? { records: [record], damaged: false } : salvage(text)
}

/** Whole records are taken off both ends, since a tear in the middle hides where strings begin. */
function salvage(text: string): Records {
  const first: Fields[] = []
  const last: Fields[] = []
  let [start, end] = [0, text.length]
  while (start < end) {
    const close = matchingBrace(text, start, end, 1)
    const record = close < 0 ? undefined : parseFields(text.slice(start, close + 1))
    if (!record) break
    first.push(record)
    start = close + 1
  }
  while (start < end) {
    const open = matchingBrace(text, end - 1, start - 1, -1)
    const record = open < 0 ? undefined : parseFields(text.slice(open, end))
    // A torn line can also end with an object from inside its record, and those have no time.
    if (!record?.timestamp) break
    last.push(record)
    end = open
  }
  return { records: first.concat(last.reverse()), damaged: start < end }
}

/** Where the first object that is met from `from` closes, going either way. -1 if none does before `limit`. */
function matchingBrace(text: string, from: number, limit: number, direction: 1 | -1): number {
  let depth = 0
  let inString = false
  for (let index = from; index !== limit; index += direction) {
    const character = text[index]
    if (character === '"' && !isEscaped(text, index)) inString = !inString
    if (inString || (character !== '{' && character !== '}')) continue
    depth += character === '{' ? direction : -direction
    if (depth <= 0) return index
  }
  return -1
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0
  while (text[index - backslashes - 1] === '\\') backslashes++
  return backslashes % 2 === 1
}

/** A record's time, or `otherwise` if it has none. */
export function timeOf({ timestamp }: Fields, otherwise: number): number {
  return (typeof timestamp === 'string' && Date.parse(timestamp)) || otherwise
}
