import { EMPTY_WORDS, GENERIC_WORDS, isListed } from './common-words.ts'
import { termKey } from './keys.ts'
import type { Sense } from './lexicon.ts'

/** A word is matched as itself, by its meaning in any language, and by the topic that it belongs to. */
type Term = { key: number; level: 'word' | 'meaning' | 'topic'; share: number }

export type Word = {
  /** As it was typed, in lower case. */
  text: string
  /** The key of what the word's forms have in common. */
  key: number
  /** Below 1 for a word that fits any request, or for a piece of a longer one. */
  weight: number
  terms: Term[]
}

export const GENERIC_WEIGHT = 0.2

/** The word in a list of its own, which is empty if the word says nothing. */
export function wordFrom(text: string, stem: string, senses: readonly Sense[] = [], weight = 1): Word[] {
  if (isListed(EMPTY_WORDS, text)) return []
  const key = termKey(stem)
  const terms: Term[] = [{ key, level: 'word', share: 1 }]
  // A word with several senses says less about each.
  const share = 1 / Math.sqrt(senses.length)
  for (const { meaning, topic } of senses) {
    terms.push({ key: termKey(`=${meaning}`), level: 'meaning', share })
    terms.push({ key: termKey(`#${topic}`), level: 'topic', share })
  }
  return [{ text, key, terms, weight: weight * (isListed(GENERIC_WORDS, text) ? GENERIC_WEIGHT : 1) }]
}
