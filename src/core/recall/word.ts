import { EMPTY_WORDS, GENERIC_WORDS, isListed } from './common-words.ts'
import type { Sense } from './lexicon.ts'

export type Word = {
  /** As it was typed, in lower case. */
  text: string
  /** What the word's forms have in common. */
  stem: string
  /** Below 1 for a word that fits any request, or for a piece of a longer one. */
  weight: number
  senses: readonly Sense[]
}

export const GENERIC_WEIGHT = 0.2

/** The word in a list of its own, which is empty if the word says nothing. */
export function wordFrom(text: string, stem: string, senses: readonly Sense[] = [], share = 1): Word[] {
  if (isListed(EMPTY_WORDS, text)) return []
  return [{ text, stem, senses, weight: share * (isListed(GENERIC_WORDS, text) ? GENERIC_WEIGHT : 1) }]
}
