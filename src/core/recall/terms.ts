import type { Correction } from '../corrections/correction.ts'
import { MAX_WEIGHT } from './catalogue.ts'
import { termKey } from './keys.ts'
import { T } from './tune.ts'
import { typedPart } from './typed-part.ts'
import { type Word, wordsOf } from './words.ts'

/** A word is matched as itself, by its meaning in any language, and by the topic that it belongs to. */
export type Level = 'word' | 'meaning' | 'topic'

export type Term = { key: number; level: Level }

export function termsOfWord({ stem, senses }: Word): Term[] {
  const terms: Term[] = [{ key: termKey(stem), level: 'word' }]
  for (const { meaning, topic } of senses) {
    terms.push(
      { key: termKey(`=${meaning}`), level: 'meaning' },
      { key: termKey(`#${topic}`), level: 'topic' },
    )
  }
  return terms
}

export type Terms = {
  keys: number[]
  /** For each key, how much the correction is about it, up to `MAX_WEIGHT`. */
  weights: Uint8Array
  /** The keys of the quote's own words. */
  words: number[]
}

const MOST_CUES = 60

/** BM25F, with a fixed usual length for each field, so that a weight does not depend on the rest of the store. */
export function termsOf({ quote, point, about, cues = [] }: Correction): Terms {
  const said = wordsOf(typedPart(quote) || quote.slice(0, 500))
  const hasCues = cues.length > 0
  const fields = [
    { words: wordsOf(cues.slice(0, MOST_CUES).join(', ').slice(0, 2000)), weight: 1, usualLength: T.lc },
    { words: said, weight: hasCues ? T.q : T.q0, usualLength: T.lq },
    { words: point && point.length < quote.length / 2 ? wordsOf(point) : [], weight: T.q, usualLength: T.lq },
    { words: wordsOf(typedPart(about)), weight: hasCues ? T.a : T.a0, usualLength: T.la },
  ]
  const frequencies = new Map<number, number>()
  for (const { words, weight, usualLength } of fields) {
    const each = weight / (1 - T.b + (T.b * Math.max(words.length, usualLength * T.minl)) / usualLength)
    for (const word of words) {
      for (const { key, level } of termsOfWord(word))
        frequencies.set(
          key,
          (frequencies.get(key) ?? 0) +
            each * (level === 'word' ? 1 : word.weight / word.senses.length ** T.amb),
        )
    }
  }
  return {
    keys: [...frequencies.keys()],
    weights: Uint8Array.from([...frequencies.values()], (frequency) =>
      Math.ceil((MAX_WEIGHT * frequency) / (frequency + T.k1)),
    ),
    words: [...new Set(said.map(({ stem }) => termKey(stem)))],
  }
}
