import { OMISSION } from '../conversation/exchange.ts'
import { head, tidy } from '../text/clip.ts'
import type { Correction } from './correction.ts'
import { comparable } from './fingerprint.ts'

/** What `otw forget` is removing. Each part of the data folder that can hold text answers to it. */
export type Forgetting = {
  /** The corrections that go. */
  ids: ReadonlySet<string>
  /** Set when all of one project goes. */
  project?: string
  /** Whether `text` holds the words of a correction that goes, or a telling part of them. */
  mentions(text: string): boolean
  /** The stretches of `text` around those words, with omissions between. Empty if none is left. */
  without(text: string): string
}

/** Copies of a message are cut to different lengths, and all of them keep this much of its start. */
const OPENING = 60

/** Anything shorter turns up in unrelated text by chance, and counts only as a whole text. */
const TELLING = 6

export function forgettingOf(corrections: readonly Correction[], project?: string): Forgetting {
  const texts = corrections.flatMap(({ quote, point }) => (point ? [quote, point] : [quote]))
  const openings = new Set(
    texts.flatMap((text) => [normal(text), comparable(text)]).map((text) => head(text, OPENING)),
  )
  openings.delete('')
  const lengthsByStart = new Map<string, Set<number>>()
  for (const opening of openings) {
    const start = opening.slice(0, TELLING)
    if (start.length === TELLING)
      lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set()).add(opening.length))
  }

  function mentions(raw: string): boolean {
    const text = normal(raw)
    for (let index = 0; index + TELLING <= text.length; index++) {
      for (const length of lengthsByStart.get(text.slice(index, index + TELLING)) ?? []) {
        if (openings.has(text.slice(index, index + length))) return true
      }
    }
    return openings.has(text)
  }

  function without(text: string): string {
    if (!mentions(text)) return text
    const rest = texts.reduce((spans, words) => spans.flatMap((span) => span.split(words)), [text])
    return rest
      .map((span) => span.trim())
      .filter((span) => span.length >= TELLING && !mentions(span))
      .join(OMISSION)
  }

  return { ids: new Set(corrections.map(({ id }) => id)), project, mentions, without }
}

/** For a line of JSON, whole or torn, in which quotes and line breaks are escaped. */
export function mentionedInJson({ mentions }: Forgetting, json: string): boolean {
  const strings = json.split(/(?<!\\)"/).map(unescaped)
  return strings.some(mentions)
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([0-9a-f]{4})|(.))/gi, (_, code: string | undefined, character: string) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16))
    return 'nrt'.includes(character) ? ' ' : character
  })
}

const normal = (text: string): string => tidy(text).normalize('NFC')
