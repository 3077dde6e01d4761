import { groupBy } from '../group-by.ts'
import type { Correction } from './correction.ts'
import { isQuoteOf, openingOf } from './fingerprint.ts'

/** Finds the stored corrections that hold the same words in the same project. */
export function sameWordsAmong(
  stored: readonly Correction[],
): (project: string, message: string) => Correction[] {
  const byProject = new Map<string, Map<string, Correction[]>>()

  function byOpening(project: string): Map<string, Correction[]> {
    const own = stored.filter((correction) => correction.project === project)
    const groups = groupBy(own, ({ quote }) => openingOf(quote))
    byProject.set(project, groups)
    return groups
  }

  return (project, message) => {
    const candidates = (byProject.get(project) ?? byOpening(project)).get(openingOf(message)) ?? []
    return candidates.filter(({ quote }) => isQuoteOf(quote, message))
  }
}
