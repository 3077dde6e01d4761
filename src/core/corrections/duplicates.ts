import type { Correction } from './correction.ts'
import { isQuoteOf, openingOf } from './fingerprint.ts'

/** Finds the stored corrections that hold the same words in the same project. */
export function sameWordsAmong(
  stored: readonly Correction[],
): (project: string, message: string) => Correction[] {
  const byProject = new Map<string, Map<string, Correction[]>>()

  function byOpening(project: string): Map<string, Correction[]> {
    const groups = new Map<string, Correction[]>()
    for (const correction of stored) {
      if (correction.project !== project) continue
      const opening = openingOf(correction.quote)
      const group = groups.get(opening)
      if (group) group.push(correction)
      else groups.set(opening, [correction])
    }
    byProject.set(project, groups)
    return groups
  }

  return (project, message) => {
    const candidates = (byProject.get(project) ?? byOpening(project)).get(openingOf(message)) ?? []
    return candidates.filter(({ quote }) => isQuoteOf(quote, message))
  }
}
