import type { Word } from './word.ts'
import { wordsOf } from './words.ts'

/** A text that can be searched many times. Its words are read on the first search that needs them. */
export type Searchable = { folded: string; keys(): ReadonlySet<number> }

const fold = (text: string): string => text.normalize('NFC').toLowerCase()

/** A word's topic is left out: "commit" should not list all that is about git. */
const keysOf = ({ terms }: Word): number[] =>
  terms.flatMap(({ key, level }) => (level === 'topic' ? [] : key))

export function searchable(text: string): Searchable {
  let keys: Set<number> | undefined
  return { folded: fold(text), keys: () => (keys ??= new Set(wordsOf(text).flatMap(keysOf))) }
}

/** Each part of the query must occur: letter for letter, or as recall reads it, in another form or language. */
export function matcherFor(query: string): (text: Searchable) => boolean {
  const parts = fold(query).split(/\s+/).filter(Boolean)
  const wanted = parts.map((part) => ({ part, words: wordsOf(part).map(keysOf) }))
  return ({ folded, keys }) =>
    wanted.every(
      ({ part, words }) =>
        folded.includes(part) ||
        (words.length > 0 && words.every((forms) => forms.some((key) => keys().has(key)))),
    )
}
