import { stem as stemOf } from 'porter2'
import { memoize } from './memoize.ts'
import { TOPICS } from './topics.ts'

/** Positions in `TOPICS`, which serve as the names of a word's meaning and of the topic around it. */
export type Sense = { meaning: number; topic: number }

export type LexiconEntry = Sense & { word: string }

/** The table is searched as text. Parsing and stemming all of it would take a hook several milliseconds. */
export const listingsStarting = memoize((prefix): LexiconEntry[] => {
  const listings: LexiconEntry[] = []
  for (let at = TOPICS.indexOf(` ${prefix}`); at >= 0; at = TOPICS.indexOf(` ${prefix}`, at + 1)) {
    let end = at + 1
    while (TOPICS.charCodeAt(end) > 0x20) end++
    const topic = TOPICS.lastIndexOf('#', at)
    listings.push({
      word: TOPICS.slice(at + 1, end),
      topic,
      meaning: Math.max(topic, TOPICS.lastIndexOf('|', at)),
    })
  }
  return listings
})

export const listingsOf = (word: string): LexiconEntry[] =>
  listingsStarting(word).filter((listing) => listing.word === word)

type English = { stem: string; words: LexiconEntry[]; phrases: LexiconEntry[] }

/** The stem of an English word, the listings of any of its forms, and the phrases that start with one. */
export const lookUpEnglish = memoize((text): English => {
  const stem = stemOf(text)
  // Stemming may have changed the last letter: "query" becomes "queri".
  const prefix = stem.length > 2 && 'ie'.includes(stem.slice(-1)) ? stem.slice(0, -1) : stem
  const listings = listingsStarting(prefix).filter(({ word }) => {
    const first = word.split('_')[0] as string
    return first === text || stemOf(first) === stem
  })
  const isPhrase = ({ word }: LexiconEntry): boolean => word.includes('_')
  return { stem, words: listings.filter((listing) => !isPhrase(listing)), phrases: listings.filter(isPhrase) }
})
