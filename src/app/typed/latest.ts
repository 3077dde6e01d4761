import type { Correction } from '../../core/corrections/correction.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { listCorrections } from '../corrections/list.ts'
import { requireProject } from '../projects.ts'
import { scopeOf } from '../scope.ts'
import type { HookContext } from '../session/hook-context.ts'

const LAST_NAMED: SessionState<{ id?: string; at: number }> = {
  name: 'typed',
  lasts: 'session',
  empty: { at: 0 },
}

/** The next command with no id means this correction, unless another is saved first. */
export function noteLatest(app: App, hook: HookContext, id: string): void {
  if (hook.session) writeState(app.dataDir, hook, LAST_NAMED, { id, at: app.now() })
}

/** The correction that the user last heard of here. Once that is forgotten there is none, so a second `undo` takes nothing. */
export function latestCorrection(app: App, hook: HookContext): Correction {
  const project = requireProject(hook.folder)
  const { holds } = scopeOf(app, project)
  const { corrections } = listCorrections(app, { project })
  const here = corrections.filter(holds)
  // One for a single task is saved without a notice.
  const newest = here.find(({ durable }) => durable || app.settings.notify === 'all') ?? here[0]
  const named = readState(app.dataDir, hook, LAST_NAMED)
  const isNamed = named.id !== undefined && named.at >= (newest?.at ?? 0)
  const latest = isNamed ? corrections.find(({ id }) => id === named.id) : newest
  if (!latest) throw new Error('there is no latest correction here. For the ids, type: otw list')
  return latest
}
