import { REQUEST_LENGTH } from '../../core/conversation/exchange.ts'
import type { Correction, Relation } from '../../core/corrections/correction.ts'
import { byUser } from '../../core/corrections/lasting.ts'
import { linkedIds } from '../../core/corrections/links.ts'
import { checkedQuote } from '../../core/corrections/written.ts'
import { UsageError } from '../../core/result.ts'
import { head } from '../../core/text/clip.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { StoreEditor } from '../../store/corrections-writer.ts'
import type { App } from '../app.ts'
import { eraseCopies } from '../forget/forget.ts'
import { changeCorrections, requireCorrection } from './change.ts'

export const REACHES = ['project', 'personal', 'everywhere'] as const

/** The labels that many corrections can be given at once. */
export type CommonLabels = Partial<Pick<Correction, 'kind' | 'pinned' | 'global' | 'standing' | 'durable'>>

/** What is left out or undefined stays as it is. */
export type Edit = CommonLabels &
  Partial<Pick<Correction, 'quote' | 'about' | 'point' | 'cues' | 'commands' | 'paths'>> & {
    reach?: (typeof REACHES)[number]
    /** The ids of all the earlier corrections that it repeats, and of those that it takes back. */
    repeats?: string[]
    reverses?: string[]
  }

export function editCorrection(app: App, id: string, edit: Edit): Promise<Correction> {
  const { reach, repeats, reverses, ...labels } = checkedEdit(edit)
  return changeCorrections(app, (store) => {
    const before = requireCorrection(store, id)
    const { quote, point } = { ...before, ...labels }
    const pointHolds = point === undefined || quote.includes(point)
    if (!pointHolds && labels.point) throw new UsageError('the point must be an exact part of the quote')
    const change: Partial<Correction> = {
      ...byUser(before, {
        ...labels,
        ...(reach && { reach: reach === 'project' ? undefined : reach }),
        ...((repeats || reverses) && relinked(store, before, { repeats, reverses })),
      }),
      point: pointHolds ? point || undefined : undefined,
    }
    if (!quote.includes(before.quote)) {
      // Erase the old quote's copies now, since a later `forget` could not find them. Its cues go too.
      eraseCopies(app, store, before)
      change.cues = labels.cues
    }
    store.update(id, change)
    return { ...before, ...change }
  })
}

/** Labels them all in one write. If any id is unknown, nothing changes. */
export async function labelCorrections(
  app: App,
  ids: readonly string[],
  labels: CommonLabels,
): Promise<void> {
  const checked = checkedEdit(labels)
  await changeCorrections(app, (store) => {
    const byId = new Map(store.corrections.map((correction) => [correction.id, correction]))
    for (const id of ids) store.update(id, byUser(byId.get(id) ?? requireCorrection(store, id), checked))
  })
}

function checkedEdit<T extends Edit>(edit: T): T {
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined)) as T
  if (Object.keys(given).length === 0) throw new UsageError('nothing to change; give an option such as --pin')
  if (given.quote !== undefined) given.quote = checkedQuote(given.quote)
  if (given.about) given.about = head(maskSecrets(given.about), REQUEST_LENGTH)
  for (const list of ['cues', 'commands', 'paths'] as const)
    if (given[list]) given[list] = given[list].map(maskSecrets)
  // Whatever the judge thought, the user means these to last.
  if (given.standing || given.global) given.durable ??= true
  return given
}

function relinked(
  store: StoreEditor,
  correction: Correction,
  wanted: Pick<Edit, Relation['as']>,
): Pick<Correction, 'relates' | 'links'> {
  const links = (['reverses', 'repeats'] as const).flatMap((as) => {
    const present = linkedIds(correction, as)
    return [...new Set(wanted[as] ?? present)].map((id): Relation => {
      if (!present.includes(id) && requireCorrection(store, id).at >= correction.at)
        throw new UsageError(`a correction can only point to an earlier one, and ${id} is not earlier`)
      return { id, as }
    })
  })
  // Version 0.4 knows only `relates`.
  return { relates: links[0], links }
}
