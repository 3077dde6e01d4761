import type { Correction, Kind, Place } from '../../core/corrections/correction.ts'
import { facetKey } from '../../core/recall/keys.ts'
import { rank } from '../../core/recall/rank.ts'
import { withReversals } from '../../core/recall/reversals.ts'
import { entriesUnder } from '../../core/recall/search-index.ts'
import { typedPart } from '../../core/recall/typed-part.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { queryIndex } from './query-index.ts'

export type Wanted = { ids?: readonly string[]; kinds?: readonly Kind[]; most: number }

/**
 * For a hook that quotes the user: the corrections in scope with these ids, then the newest of these
 * kinds. It leaves out those that were reversed or mean nothing alone, and all of them
 * while recall is off. Show each through `quoteLine`.
 */
export function lookUpCorrections(
  app: App,
  project: Project,
  { ids = [], kinds = [], most }: Wanted,
): Correction[] {
  if (!app.settings.recall) return []
  const found = queryIndex(app, project, 'hook', (view) => {
    const keys = [ids.map((id) => facetKey('id', id)), kinds.map((kind) => facetKey('kind', kind))]
    const entries = keys.flatMap((facets) => entriesUnder(view, facets, 2 * most))
    return entries
      .filter((entry, index) => entries.findIndex(({ group }) => group === entry.group) === index)
      .filter((entry) => withReversals(view, entry).length === 1)
  })
  return found?.slice(0, most).map(({ correction }) => correction) ?? []
}

/** The stored corrections in scope at `place` that are closest to `text`, best first, for the judge's `relates`. */
export function similarCorrections(app: App, place: Place, text: string, limit: number): Correction[] {
  const project = { key: place.project, folder: place.folder ?? '' }
  const similar = queryIndex(app, project, 'worker', (view) =>
    rank(view, typedPart(text), limit).flatMap(({ number }) => view.entry(number)?.correction ?? []),
  )
  return similar ?? []
}
