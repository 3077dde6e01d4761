import type { Correction, Kind } from '../../core/corrections/correction.ts'
import { entriesUnder } from '../../core/recall/catalogue.ts'
import { markKey } from '../../core/recall/keys.ts'
import { withReversals } from '../../core/recall/reversals.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { consult } from './consult.ts'

export type Wanted = { ids?: readonly string[]; kinds?: readonly Kind[]; most: number }

/**
 * For a hook that quotes the user: the corrections in scope with these ids, then the newest durable
 * ones of these kinds. It leaves out those that were reversed or mean nothing alone, and all of them
 * while recall is off. Show each through `quoteLine`.
 */
export async function lookUpCorrections(
  app: App,
  project: Project,
  { ids = [], kinds = [], most }: Wanted,
): Promise<Correction[]> {
  if (!app.settings.recall) return []
  const found = await consult(app, project, 'hook', (view) => {
    const keys = [ids.map((id) => markKey('id', id)), kinds.map((kind) => markKey('kind', kind))]
    const entries = keys.flatMap((marks) => entriesUnder(view, marks, 2 * most))
    return entries
      .filter((entry, index) => entries.findIndex(({ group }) => group === entry.group) === index)
      .filter((entry) => withReversals(view, entry).length === 1)
  })
  return found?.slice(0, most).map(({ correction }) => correction) ?? []
}
