import type { Correction } from '../corrections/correction.ts'
import type { SharedCorrection } from '../share/shared-correction.ts'
import { triggerKeysOf } from './action-keys.ts'
import { facetKey, hashOf } from './keys.ts'
import { wordingOf } from './repeats.ts'
import { type IndexEntry, type IndexView, posting, weightiestFirst } from './search-index.ts'
import { termsOf } from './terms.ts'

/*
 * Accepted corrections of teammates are searched apart from the user's own. They are never in the store
 * or its index, so nothing that reads those can take them for the user's words.
 */

/** A shared correction with all that search needs worked out, since hooks have no time for that. */
export type FiledShare = {
  id: string
  shared: SharedCorrection
  /** The same as that of the user's own correction in these words. */
  group: number
  keys: number[]
  weights: number[]
}

export type TeamView = IndexView & { entries: IndexEntry[] }

export function fileShare(id: string, shared: SharedCorrection): FiledShare {
  const correction = asCorrection(id, shared)
  const terms = termsOf(correction)
  const facets = [facetKey('searchable'), ...triggerKeysOf(correction)]
  return {
    id,
    shared,
    group: hashOf(wordingOf(shared.quote)),
    keys: [...facets, ...terms.keys],
    weights: [...facets.map(() => 1), ...terms.weights],
  }
}

/** They are few enough to be scanned for each key. */
export function teamViewOf(shares: readonly FiledShare[]): TeamView {
  const entries = shares.map(({ id, shared, group }, lastSaid): IndexEntry => {
    const correction = asCorrection(id, shared)
    return { correction, teammate: shared.author, group, times: 1, lastSaid, reversedBy: [] }
  })
  return {
    entries,
    entry: (number) => entries[number],
    lists(key) {
      const postings: number[] = []
      shares.forEach(({ keys, weights }, number) => {
        const at = keys.indexOf(key)
        if (at >= 0) postings.push(posting(number, weights[at] ?? 0))
      })
      return postings.length > 0 ? [[postings.length, ...postings.sort(weightiestFirst)]] : []
    },
  }
}

function asCorrection(id: string, shared: SharedCorrection): Correction {
  const { quote, point, kind, standing, cues, commands, paths } = shared
  const labels = { point, kind, standing, cues, commands, paths, durable: true }
  return { id, quote, ...labels, at: 0, about: '', project: '', src: 'team', pinned: false, global: false }
}
