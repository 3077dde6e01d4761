import { countOf, MAX_WEIGHT, numberOf, type View, weightOf } from './catalogue.ts'
import { markKey } from './keys.ts'
import { termsOfWord } from './terms.ts'
import { T } from './tune.ts'
import { typedPart } from './typed-part.ts'
import { wordsOf } from './words.ts'

export type Match = {
  number: number
  score: number
  /** The prompt's words that counted, the most telling first. */
  words(): string[]
}

const MOST_WORDS = 60

/** The corrections that share anything with the prompt: the best `most`, best first. */
export function rank(view: View, prompt: string, most: number): Match[] {
  const size = countOf(view.lists(markKey('searchable')))
  if (size === 0) return []
  const all = [...new Map(wordsOf(typedPart(prompt)).map((word) => [word.stem, word])).values()]
  const words =
    all.length > MOST_WORDS ? [...all.slice(0, MOST_WORDS / 2), ...all.slice(-MOST_WORDS / 2)] : all
  const length = words.reduce((sum, { weight }) => sum + weight, 0)
  const scale = Math.min(1, T.len / length) ** T.lenp / MAX_WEIGHT

  const query = new Map<number, { text: string; weight: number }>()
  for (const word of words) {
    for (const { key, level } of termsOfWord(word)) {
      const weight =
        word.weight *
        (level === 'word' ? (word.senses.length ? T.word : T.plain) : T[level] / word.senses.length ** T.amb)
      if (weight > (query.get(key)?.weight ?? 0)) query.set(key, { text: word.text, weight })
    }
  }
  const terms = [...query].map(([key, { text, weight }]) => {
    const lists = view.lists(key)
    return { text, lists, worth: weight * scale * rarity(countOf(lists), size) }
  })

  const scores = new Map<number, number>()
  for (const { lists, worth } of terms) {
    for (const list of lists) {
      for (let index = 1; index < list.length; index++) {
        const posting = list[index] as number
        const number = numberOf(posting)
        scores.set(number, (scores.get(number) ?? 0) + worth * weightOf(posting))
      }
    }
  }

  function wordsFor(number: number): string[] {
    const shares = new Map<string, number>()
    for (const { text, lists, worth } of terms) {
      const found = lists
        .flatMap((list) => Array.from(list).slice(1))
        .find((posting) => numberOf(posting) === number)
      if (found !== undefined) shares.set(text, (shares.get(text) ?? 0) + worth * weightOf(found))
    }
    return [...shares].sort(([, a], [, b]) => b - a).map(([text]) => text)
  }

  return best(scores, most).map(({ number, score }) => ({ number, score, words: () => wordsFor(number) }))
}

/** BM25's idf over that of a word in one record, so that a threshold holds at any size. */
function rarity(count: number, size: number): number {
  const idf = (found: number): number => Math.log(1 + (size + T.prior - found + 0.5) / (found + 0.5))
  return idf(count) / idf(1)
}

/** Sorts only the few that can be among the best. Of equals, the newer comes first. */
function best(scores: ReadonlyMap<number, number>, most: number): { number: number; score: number }[] {
  const least = Float64Array.from(scores.values()).sort().at(-most) ?? 0
  const top: { number: number; score: number }[] = []
  scores.forEach((score, number) => {
    if (score >= least) top.push({ number, score })
  })
  return top.sort((a, b) => b.score - a.score || b.number - a.number).slice(0, most)
}
