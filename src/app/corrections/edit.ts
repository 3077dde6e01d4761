import type { Correction } from '../../core/corrections/correction.ts'
import { byUser } from '../../core/corrections/lasting.ts'
import { checkedQuote } from '../../core/corrections/written.ts'
import { UsageError } from '../../core/result.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { App } from '../app.ts'
import { eraseCopies } from '../forget/forget.ts'
import { changeCorrections, requireCorrection } from './change.ts'

/** What is left out or undefined stays as it is. */
export type Edit = Partial<
  Pick<
    Correction,
    'quote' | 'point' | 'kind' | 'cues' | 'commands' | 'paths' | 'pinned' | 'global' | 'standing' | 'durable'
  >
>

export function editCorrection(app: App, id: string, edit: Edit): Promise<Correction> {
  const patch: Edit = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined))
  if (Object.keys(patch).length === 0) throw new UsageError('nothing to change; give an option such as --pin')
  if (patch.quote !== undefined) patch.quote = checkedQuote(patch.quote)
  if (patch.cues) patch.cues = patch.cues.map(maskSecrets)
  if (patch.commands) patch.commands = patch.commands.map(maskSecrets)
  // Whatever the judge thought, the user means these to last.
  if (patch.standing || patch.global) patch.durable ??= true

  return changeCorrections(app, (store) => {
    const before = requireCorrection(store, id)
    const { quote, point } = { ...before, ...patch }
    const pointHolds = point === undefined || quote.includes(point)
    if (!pointHolds && patch.point) throw new UsageError('the point must be an exact part of the quote')
    const change: Partial<Correction> = {
      ...byUser(before, patch),
      point: pointHolds ? point || undefined : undefined,
    }
    if (!quote.includes(before.quote)) {
      // A later `forget` would no longer know the old words, and their cues may now mislead.
      eraseCopies(app, store, before)
      change.cues = patch.cues
    }
    store.update(id, change)
    return { ...before, ...change }
  })
}
