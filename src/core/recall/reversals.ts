import type { IndexEntry, IndexView } from './search-index.ts'

/** A correction on its way into a block. */
export type Quote = IndexEntry & {
  /** A later correction takes this one back. */
  reversed?: true
  /** The group of that later correction. */
  laterGroup?: number
  /** It takes an earlier one back. */
  reverses?: true
}

const LONGEST_CHAIN = 4

/** The entry, after the later corrections that take it back and each other, the latest first. */
export function withReversals(view: IndexView, entry: IndexEntry): Quote[] {
  const chain = [entry]
  for (let current = entry; chain.length < LONGEST_CHAIN; ) {
    const later = current.reversedBy.map(view.entry).find((candidate) => candidate !== undefined)
    if (!later) break
    chain.unshift(later)
    current = later
  }
  if (chain.length === 1) return chain
  return chain.map((link, index) =>
    index === 0
      ? { ...link, reverses: true }
      : { ...link, reversed: true, laterGroup: chain[index - 1]?.group },
  )
}

/** The entries in order, each behind whatever reverses it, and each correction once. */
export function inOrderOfForce(view: IndexView, entries: readonly IndexEntry[]): Quote[] {
  const quotes = new Map<number, Quote>()
  for (const quote of entries.flatMap((entry) => withReversals(view, entry))) {
    if (!quotes.has(quote.group)) quotes.set(quote.group, quote)
  }
  return [...quotes.values()]
}
