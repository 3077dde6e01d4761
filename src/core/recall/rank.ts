import { countOf, type List, MAX_WEIGHT, numberOf, type View, weightOf } from './catalogue.ts'
import { markKey } from './keys.ts'
import { termsOfWord } from './terms.ts'
import { wordsOf } from './words.ts'

export type Match = {
  number: number
  score: number
  /** The prompt's words that counted, the most telling first. */
  words(): string[]
}

/** A word of the lexicon can match at all three levels, and any other word only as itself. */
const LEVEL_WEIGHTS = { word: 0.5, meaning: 0.6, topic: 0.6 }
const UNLISTED_WEIGHT = 1.1

const MOST_WORDS = 48

/** A prompt with more words than this matches more by chance, so its scores are scaled down. */
const USUAL_WORDS = 6

/** Corrections imagined beside the real ones, so that three on one subject do not make it look common. */
const PRIOR_SIZE = 40

type QueryTerm = { text: string; lists: List[]; worth: number }

/** The best `most` of the corrections that share anything with `typed`, best first. */
export function rank(view: View, typed: string, most: number): Match[] {
  const size = countOf(view.lists(markKey('searchable')))
  if (size === 0) return []
  const terms = [...queryOf(typed)].map(([key, { text, weight }]): QueryTerm => {
    const lists = view.lists(key)
    return { text, lists, worth: (weight * rarity(countOf(lists), size)) / MAX_WEIGHT }
  })
  const scores = new Map<number, number>()
  for (const { lists, worth } of terms) for (const list of lists) addScores(scores, list, worth)
  return best(scores, most).map((match) => ({ ...match, words: () => wordsFor(match.number, terms) }))
}

function queryOf(typed: string): Map<number, { text: string; weight: number }> {
  const all = [...new Map(wordsOf(typed).map((word) => [word.stem, word])).values()]
  const words =
    all.length > MOST_WORDS ? [...all.slice(0, MOST_WORDS / 2), ...all.slice(-MOST_WORDS / 2)] : all
  const length = words.reduce((sum, { weight }) => sum + weight, 0)
  const scale = Math.min(1, USUAL_WORDS / length) ** 0.35

  const query = new Map<number, { text: string; weight: number }>()
  for (const word of words) {
    for (const { key, level, share } of termsOfWord(word)) {
      const weight =
        scale * share * word.weight * (word.senses.length > 0 ? LEVEL_WEIGHTS[level] : UNLISTED_WEIGHT)
      if (weight > (query.get(key)?.weight ?? 0)) query.set(key, { text: word.text, weight })
    }
  }
  return query
}

/** BM25's idf over that of a word in one record, so that a threshold holds at any size. */
function rarity(count: number, size: number): number {
  const idf = (found: number): number => Math.log((size + PRIOR_SIZE + 1) / (found + 0.5))
  return idf(count) / idf(1)
}

function addScores(scores: Map<number, number>, list: List, worth: number): void {
  for (let index = 1; index < list.length; index++) {
    const posting = list[index] as number
    const number = numberOf(posting)
    scores.set(number, (scores.get(number) ?? 0) + worth * weightOf(posting))
  }
}

/** Sorts only the few that can be among the best. Of equals, the newer comes first. */
function best(scores: ReadonlyMap<number, number>, most: number): { number: number; score: number }[] {
  const least = new Float64Array(scores.values()).sort().at(-most) ?? 0
  const top: { number: number; score: number }[] = []
  scores.forEach((score, number) => {
    if (score >= least) top.push({ number, score })
  })
  return top.sort((a, b) => b.score - a.score || b.number - a.number).slice(0, most)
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
