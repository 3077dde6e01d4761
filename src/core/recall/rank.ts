import { facetKey } from './keys.ts'
import {
  countOf,
  type IndexView,
  MAX_WEIGHT,
  numberOf,
  type PostingList,
  WEIGHT_BITS,
  weightOf,
} from './search-index.ts'
import type { Word } from './word.ts'
import { wordsOf } from './words.ts'

export type Match = {
  number: number
  score: number
  /** The prompt's words that counted, the most telling first. */
  words(): string[]
}

/** A word of the lexicon can match at all three levels, and any other word only as itself. */
const LEVEL_WEIGHTS = { word: 0.5, meaning: 0.6, topic: 0.75 }
const UNLISTED_WEIGHT = 1.1

const MOST_WORDS = 48

/** A prompt with more words than this matches more by chance, so its scores are scaled down. */
const USUAL_WORDS = 4

/** Corrections imagined beside the real ones, so that three on one subject do not make it look common. */
const PRIOR_SIZE = 40

/** A user who has corrected commits a hundred times still wants to hear of it at the next one. */
const LEAST_RARITY_IF_LISTED = 0.35

/** Above 1, so that a word which runs through the whole project cannot make a match alone. */
const RARITY_POWER = 1.5

type Asked = { text: string; weight: number; isListed: boolean }
type QueryTerm = { text: string; lists: PostingList[]; worth: number }

/** The best `most` of the corrections that share anything with `typed`, best first. */
export function rank(view: IndexView, typed: string, most: number): Match[] {
  const all = [...new Map(wordsOf(typed).map((word) => [word.key, word])).values()]
  const ends =
    all.length > MOST_WORDS ? [...all.slice(0, MOST_WORDS / 2), ...all.slice(-MOST_WORDS / 2)] : all
  return rankByWords(view, ends, most)
}

export function rankByWords(view: IndexView, words: readonly Word[], most: number): Match[] {
  const size = countOf(view.lists(facetKey('searchable')))
  if (size === 0) return []
  const terms = [...queryOf(words)].map(([key, { text, weight, isListed }]): QueryTerm => {
    const lists = view.lists(key)
    const rare = Math.max(rarity(countOf(lists), size) ** RARITY_POWER, isListed ? LEAST_RARITY_IF_LISTED : 0)
    return { text, lists, worth: (weight * rare) / MAX_WEIGHT }
  })
  return best(scoresOf(terms), most).map((match) => ({
    ...match,
    words: () => wordsFor(match.number, terms),
  }))
}

function queryOf(words: readonly Word[]): Map<number, Asked> {
  const length = words.reduce((sum, { weight }) => sum + weight, 0)
  const scale = Math.min(1, USUAL_WORDS / length) ** 0.5

  const query = new Map<number, Asked>()
  for (const word of words) {
    const isListed = word.terms.length > 1
    for (const { key, level, share } of word.terms) {
      const weight = scale * share * word.weight * (isListed ? LEVEL_WEIGHTS[level] : UNLISTED_WEIGHT)
      if (weight > (query.get(key)?.weight ?? 0)) query.set(key, { text: word.text, weight, isListed })
    }
  }
  return query
}

/** BM25's idf over that of a word in one record, so that a threshold holds at any size. */
function rarity(count: number, size: number): number {
  const idf = (found: number): number => Math.log((size + PRIOR_SIZE + 1) / (found + 0.5))
  return idf(count) / idf(1)
}

/** `totals[n]` is the score of correction `numbers[n]`. */
type Scores = { numbers: number[]; totals: Float64Array }

// A hook runs this before V8 optimises it, so the loop avoids function calls.
function scoresOf(terms: readonly QueryTerm[]): Scores {
  const totals = new Float64Array(
    terms.flatMap(({ lists }) => lists).reduce((sum, list) => sum + list.length, 0),
  )
  const numbers: number[] = []
  const places = new Map<number, number>()
  for (const { lists, worth } of terms) {
    for (const list of lists) {
      for (let index = list.length - 1; index > 0; index--) {
        const posting = list[index] as number
        const number = posting >> WEIGHT_BITS
        let place = places.get(number)
        if (place === undefined) {
          place = numbers.push(number) - 1
          places.set(number, place)
        }
        totals[place] = (totals[place] as number) + worth * (posting & MAX_WEIGHT)
      }
    }
  }
  return { numbers, totals: totals.subarray(0, numbers.length) }
}

/** Of equals, the newer comes first. */
function best({ numbers, totals }: Scores, most: number): { number: number; score: number }[] {
  const top: { number: number; score: number }[] = []
  for (const score of new Set(totals.slice().sort().subarray(-most).reverse())) {
    const equals: number[] = []
    for (let at = totals.indexOf(score); at >= 0; at = totals.indexOf(score, at + 1))
      equals.push(numbers[at] as number)
    for (const number of new Int32Array(equals).sort().subarray(-most).reverse()) top.push({ number, score })
  }
  return top.slice(0, most)
}

function wordsFor(number: number, terms: readonly QueryTerm[]): string[] {
  const shares = new Map<string, number>()
  for (const { text, lists, worth } of terms) {
    const postings = lists.flatMap((list) => Array.from(list).slice(1))
    const found = postings.find((posting) => numberOf(posting) === number)
    if (found !== undefined) shares.set(text, (shares.get(text) ?? 0) + worth * weightOf(found))
  }
  return [...shares].sort(([, a], [, b]) => b - a).map(([text]) => text)
}
