import { groupBy } from '../group-by.ts'
import { head } from '../text/clip.ts'
import { isTakenBack } from './briefing.ts'
import { fromFolder } from './for-action.ts'
import { STRONG } from './pick.ts'
import { rankByWords } from './rank.ts'
import type { IndexEntry, IndexView } from './search-index.ts'
import { GENERIC_WEIGHT, type Word } from './word.ts'
import { wordsOf } from './words.ts'

export type Written = { path: string; text: string }

export type WriteOptions = {
  /** The project's folder, whose own name says nothing about a file. */
  folder: string
  strongOnly: boolean
  isInContext(entry: IndexEntry): boolean
}

/** Once writes have brought up this many characters, a context gets only strong matches. */
export const MOST_SPENT_ON_WRITES = 2800

const MOST_QUOTES = 4
const MOST_FILES = 4
const CANDIDATES = 40
const READ_LENGTH = 4000
const MOST_WORDS = 48
const LEAST_SCORE = 0.2

/** The durable corrections that match the paths and the text of a write, and that the context lacks. */
export function recallForWrite(
  view: IndexView,
  written: readonly Written[],
  options: WriteOptions,
): IndexEntry[] {
  const picked = new Map<number, IndexEntry>()
  for (const file of written.slice(0, MOST_FILES)) {
    const most = picked.size + MOST_QUOTES
    for (const { number, score } of rankByWords(view, tellingWords(file, options.folder), CANDIDATES)) {
      if (picked.size === most || score < (options.strongOnly ? STRONG : LEAST_SCORE)) break
      const entry = view.entry(number)
      if (!entry?.correction.durable && !entry?.correction.pinned) continue
      if (!options.isInContext(entry) && !isTakenBack(view, entry)) picked.set(entry.group, entry)
    }
  }
  return [...picked.values()]
}

/** The words that come up most, with those of the path counted twice. */
function tellingWords({ path, text }: Written, folder: string): Word[] {
  const named = wordsOf(fromFolder(path, folder))
  const all = [...named, ...named, ...wordsOf(head(text, READ_LENGTH))].filter(
    ({ weight }) => weight > GENERIC_WEIGHT,
  )
  return [...groupBy(all, ({ key }) => key).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_WORDS)
    .flatMap((occurrences) => occurrences.slice(0, 1))
}
