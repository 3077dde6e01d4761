import type { Correction } from '../corrections/correction.ts'
import { MAX_WEIGHT } from './search-index.ts'
import { typedPart } from './typed-part.ts'
import { wordsOf } from './words.ts'

export type Terms = {
  keys: number[]
  /** For each key, how much the correction is about it, up to `MAX_WEIGHT`. */
  weights: Uint8Array
  /** The keys of the quote's own words. */
  words: number[]
}

const K1 = 1.2
const B = 0.5
const MOST_CUE_CHARACTERS = 2000

/** Cues already name a correction's neighbouring words, and better than the lexicon's topics do. */
const TOPIC_WEIGHT_WITH_CUES = 0.4

/** The topics of the request count for little: a correction is often about something else than the task. */
const TOPIC_WEIGHT_OF_REQUEST = 0.3

/** BM25F, with a fixed usual length for each field, so that a weight does not depend on the rest of the store. */
export function termsOf({ quote, point, about, cues = [] }: Correction): Terms {
  const said = wordsOf(typedPart(quote) || quote.slice(0, 500))
  // Without cues, the correction's own text has to do their work.
  const ownWeight = cues.length > 0 ? 0.5 : 1
  const fields = [
    { words: wordsOf(cues.join(', ').slice(0, MOST_CUE_CHARACTERS)), weight: 1, usualLength: 24 },
    { words: said, weight: ownWeight, usualLength: 9 },
    {
      words: point && point.length < quote.length / 2 ? wordsOf(typedPart(point)) : [],
      weight: 0.5,
      usualLength: 9,
    },
    {
      words: wordsOf(typedPart(about)),
      weight: ownWeight * 0.9,
      usualLength: 5,
      topics: TOPIC_WEIGHT_OF_REQUEST,
    },
  ]
  const frequencies = new Map<number, number>()
  const discounted = new Set<number>()
  for (const { words, weight, usualLength, topics = 1 } of fields) {
    const each = weight / (1 - B + B * Math.max(0.7, words.length / usualLength))
    for (const word of words) {
      for (const { key, level, share } of word.terms) {
        const frequency =
          level === 'word' ? each : each * share * word.weight * (level === 'topic' ? topics : 1)
        frequencies.set(key, (frequencies.get(key) ?? 0) + frequency)
        if (level === 'topic' && cues.length > 0) discounted.add(key)
      }
    }
  }
  const weightOf = ([key, frequency]: [number, number]): number => {
    const most = discounted.has(key) ? MAX_WEIGHT * TOPIC_WEIGHT_WITH_CUES : MAX_WEIGHT
    return Math.ceil((most * frequency) / (frequency + K1))
  }
  return {
    keys: [...frequencies.keys()],
    weights: new Uint8Array([...frequencies].map(weightOf)),
    words: [...new Set(said.map(({ key }) => key))],
  }
}
