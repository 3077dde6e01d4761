import type { Correction } from '../corrections/correction.ts'
import { isLasting } from '../corrections/lasting.ts'
import { reversalsAmong } from '../corrections/reversed.ts'
import { wordingOf } from '../recall/repeats.ts'

/**
 * What the user has taken back. As in the briefing, an exception for one task takes nothing back, and a
 * pinned correction stays.
 */
export type ChangesOfMind = {
  /** The later corrections that took this one back, newest first. */
  reversedBy(id: string): Correction[]
  /**
   * For something that came from these corrections: the words that have replaced them, newest first.
   * Empty while the user's last word on it still supports it.
   */
  since(ids: readonly string[]): Correction[]
}

export function changesOfMind(corrections: readonly Correction[]): ChangesOfMind {
  const reversals = reversalsAmong(corrections)
  if (reversals.size === 0) return { reversedBy: () => [], since: () => [] }
  const byId = new Map(corrections.map((correction) => [correction.id, correction]))

  function reversedBy(id: string): Correction[] {
    const earlier = byId.get(id)
    const later = reversals.get(id)?.flatMap((each) => byId.get(each) ?? []) ?? []
    return !earlier || earlier.pinned ? [] : later.filter((each) => isLasting(each) || !isLasting(earlier))
  }

  function lastWordAfter(correction: Correction): Correction {
    const later = reversedBy(correction.id).find(({ at }) => at > correction.at)
    return later ? lastWordAfter(later) : correction
  }

  function since(ids: readonly string[]): Correction[] {
    if (!ids.some((id) => reversals.has(id))) return []
    const sayings = withRepeats(ids, corrections)
    const standing = sayings.filter(({ id }) => reversedBy(id).length === 0)
    const later = sayings
      .flatMap(({ id }) => reversedBy(id))
      .filter((reversal) => standing.every(({ at }) => at < reversal.at))
    return [...new Set(later.map(lastWordAfter))].sort((a, b) => b.at - a.at)
  }
  return { reversedBy, since }
}

/** The corrections with these ids, and those with the same words or linked to them as repeats. */
export function withRepeats(ids: readonly string[], corrections: readonly Correction[]): Correction[] {
  const repeated = ({ relates, links = [] }: Correction): string[] =>
    [relates, ...links].flatMap((relation) => (relation?.as === 'repeats' ? relation.id : []))
  const named = corrections.filter(({ id }) => ids.includes(id))
  const family = new Set([...ids, ...named.flatMap(repeated)])
  const wordings = new Set(named.map(({ quote }) => wordingOf(quote)))
  return corrections.filter(
    (correction) =>
      [correction.id, ...repeated(correction)].some((id) => family.has(id)) ||
      wordings.has(wordingOf(correction.quote)),
  )
}
