import { stemmer } from 'stemmer'
import { TOPICS } from './topics.ts'

/** Positions in `TOPICS`, which serve as the names of a word's meaning and of the topic around it. */
export type Sense = { meaning: number; topic: number }

export type Listing = Sense & { word: string }

// The table is searched as text. Parsing and stemming all of it would take a hook several milliseconds.
export function listingsStarting(prefix: string): Listing[] {
  const listings: Listing[] = []
  for (let at = TOPICS.indexOf(` ${prefix}`); at >= 0; at = TOPICS.indexOf(` ${prefix}`, at + 1)) {
    const topic = TOPICS.lastIndexOf('#', at)
    const word = TOPICS.slice(at + 1, TOPICS.indexOf(' ', at + 1)).trimEnd()
    listings.push({ word, topic, meaning: Math.max(topic, TOPICS.lastIndexOf('|', at)) })
  }
  return listings
}

/** The listings of any form of an English word, and the phrases that start with one. */
export function englishListings(stem: string): Listing[] {
  // Stemming may have changed the last letter: "query" becomes "queri".
  const prefix = stem.length > 3 && /[iel]$/.test(stem) ? stem.slice(0, -1) : stem.replace(/i$/, '')
  return listingsStarting(prefix.length > 1 ? prefix : stem).filter(
    ({ word }) => stemmer(word.split('_')[0] ?? '') === stem,
  )
}
