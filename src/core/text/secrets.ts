import { NAMED_VALUES } from './secret-names.ts'
import { SHAPES } from './secret-shapes.ts'
import type { Finder } from './secret-values.ts'
import { TELLING_WORDS } from './secret-words.ts'

const MASK = '[secret]'

/** A mask can uncover a secret that ran into the masked one, so masking repeats until nothing changes. */
const MOST_PASSES = 6

/** A harmless value may hold the next name ("secret: password: …"). A long word is not read twice. */
const LONGEST_REREAD = 100

/** How much of the text on each side of a value has a say in what it is. */
const CONTEXT_LENGTH = 50

/** Replaces each key, token and password with `[secret]` and keeps every other character. Idempotent. */
export function maskSecrets(text: string): string {
  let [masked, plain] = [text, decoded(text)]
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = masked
    const lowered = plain.toLowerCase()
    // Those that know best where a value starts and ends go first.
    for (const finder of [...SHAPES, ...NAMED_VALUES, ...TELLING_WORDS]) {
      if (finder.hints?.some((hint) => lowered.includes(hint)) === false) continue
      const next = maskFound(masked, plain, finder)
      if (next !== masked) [masked, plain] = [next, decoded(next)]
    }
    if (masked === before) break
  }
  return masked
}

const PLAIN: Record<string, string> = { [MASK]: '········', '\\n': '\r\n', '：': ':' }

/** The text that is searched: masks, escapes and colour codes no longer read as words, and nothing moves. */
function decoded(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: A colour code starts with one.
  const encoded = /\[secret]|\x1b\[[\d;]*m|\\[nrt]|[\t\xa0：]/g
  return text.replace(encoded, (code) => (PLAIN[code] ?? '').padStart(code.length))
}

function maskFound(text: string, plain: string, { parts: [first, ...rest], isSecret }: Finder): string {
  let masked = ''
  let kept = 0
  first.lastIndex = 0
  for (let match = first.exec(plain); match; match = first.exec(plain)) {
    let [from, to] = [match.index, first.lastIndex]
    const isWhole = rest.every((part) => {
      from = part.lastIndex = to
      to = part.test(plain) ? part.lastIndex : -1
      return to >= 0
    })
    if (!isWhole) continue
    const [start, end] = unwrapped(plain, from, to)
    const [lead, value] = [plain.slice(match.index, start), plain.slice(start, end)]
    const before = plain.slice(Math.max(0, start - CONTEXT_LENGTH), start)
    const after = plain.slice(end, end + CONTEXT_LENGTH)
    if (end > start && !value.startsWith('·') && (isSecret?.({ value, lead, before, after }) ?? true)) {
      masked += text.slice(kept, start) + MASK
      kept = first.lastIndex = end
    } else if (to - from > LONGEST_REREAD && !value.includes(' ')) first.lastIndex = to
  }
  return masked + text.slice(kept)
}

/** Without its quotes, or without the punctuation of the sentence around it. A URL's password has none. */
function unwrapped(text: string, start: number, end: number): [start: number, end: number] {
  const quote = ['\\"', '**', ...'"\'`“‘'].find((mark) => text.startsWith(mark, start))
  const isClosed = quote && (text.endsWith(quote, end) || '”’'.includes(text.charAt(end - 1)))
  if (quote) return [start + quote.length, isClosed ? end - quote.length : end]
  let last = end
  while (text[end] !== '@' && last > start && '.,;:)]}\\'.includes(text.charAt(last - 1))) last--
  return [start, last]
}
