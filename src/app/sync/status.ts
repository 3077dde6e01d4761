import { labelOf } from '../../core/sync/project-name.ts'
import { counted } from '../../core/text/plural.ts'
import { readSyncState, type SyncState } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { withoutCredentials } from './target.ts'

export type SyncedMachine = {
  id: string
  name: string
  isThis: boolean
  /** When it last wrote its snapshot. For this machine, when it last synced. */
  heardAt?: number
  /** Why its snapshot is passed over. */
  problem?: string
}

export type SyncStatus = {
  target: string
  kind: 'folder' | 'git'
  /** This one first. */
  machines: SyncedMachine[]
  /** Set while every attempt fails. */
  trouble?: { since: number; reason: string }
  /** Projects of other machines that have no folder here, with how much waits for each. */
  unattached: { project: string; hasRemote: boolean; count: number }[]
  /** Corrections that were forgotten on this machine only. */
  withheld: number
  /** Sentences that say what to do about `unattached` and `withheld`. */
  advice: string[]
}

const MOST_NAMED = 3

/** As of the last sync: it reads one small file and no target. Undefined unless this machine syncs. */
export function syncStatus(app: App): SyncStatus | undefined {
  const state = readSyncState(app.dataDir)
  const { target, trouble, withheld = 0 } = state
  if (!target) return undefined
  const unattached = state.unattached.map(({ project, count }) => ({
    project: labelOf(project),
    hasRemote: project.remote !== undefined,
    count,
  }))
  return {
    target: withoutCredentials(target.address),
    kind: target.kind,
    machines: machinesOf(state),
    trouble,
    unattached,
    withheld,
    advice: adviceOn(app, { unattached, withheld }),
  }
}

function machinesOf({ machine, name = 'unnamed', syncedAt, peers }: SyncState): SyncedMachine[] {
  const others = Object.entries(peers).map(([id, { name = 'unnamed', heardAt, problem }]) => {
    return { id, name, isThis: false, heardAt, problem }
  })
  others.sort((a, b) => (b.heardAt ?? 0) - (a.heardAt ?? 0))
  return [{ id: machine, name, isThis: true, heardAt: syncedAt }, ...others]
}

function adviceOn(app: App, { unattached, withheld }: Pick<SyncStatus, 'unattached' | 'withheld'>): string[] {
  const otw = otwCommand(app)
  const cloneable = unattached.filter(({ hasRemote }) => hasRemote).map(({ project }) => project)
  const named = cloneable.slice(0, MOST_NAMED).join(', ') + (cloneable.length > MOST_NAMED ? ', …' : '')
  return [
    cloneable.length > 0 &&
      `Not found here yet: ${named}. Each attaches at your first session in a clone of it.`,
    ...unattached.map(
      ({ project, hasRemote, count }) =>
        !hasRemote &&
        `${project} has no git remote. To attach its ${counted(count, 'record')}, run in its folder here: ${otw} move "${project}"`,
    ),
    withheld > 0 &&
      `Forgotten on this machine only: ${counted(withheld, 'correction')}. To fetch again, run: ${otw} sync --restore`,
  ].filter((sentence) => typeof sentence === 'string')
}
