import { tally } from '../../core/group-by.ts'
import { isSame } from '../../core/json.ts'
import { UsageError } from '../../core/result.ts'
import { kindOf } from '../../core/sync/item.ts'
import { labelOf } from '../../core/sync/project-name.ts'
import { plain } from '../../core/text/printable.ts'
import type { Project } from '../../store/project.ts'
import { readSyncState, type SyncState, type SyncTarget, writeSyncState } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { type Forgotten, forget } from '../forget/forget.ts'
import { randomId, removeSnapshot, withSnapshots } from './exchange.ts'
import { readHoldings } from './holdings.ts'
import { type SyncedMachine, syncStatus } from './status.ts'
import { requireTarget, type Synced, type SyncOptions, syncLocked, syncNow, withSyncLock } from './sync.ts'

/* Starting and stopping, and what else the user decides about sync. */

export type FirstSync = { corrections: number; rules: number; checks: number; ignored: number }

export const isCurrentTarget = ({ dataDir }: App, target: SyncTarget): boolean =>
  isSame(readSyncState(dataDir).target, target)

/** What a first sync would send. Changes nothing. */
export function previewFirstSync(app: App): FirstSync {
  const held = [...readHoldings(app).byKey].filter(([, { isQuarantined }]) => !isQuarantined)
  const counts = tally(held.map(([key, { isIgnored }]) => (isIgnored ? 'ignored' : kindOf(key))))
  const count = (kind: string): number => counts.get(kind) ?? 0
  return {
    corrections: count('correction'),
    rules: count('rule') + count('built-in'),
    checks: count('check'),
    ignored: count('ignored'),
  }
}

/** Call it only once the user has agreed. A target that cannot be reached is not remembered. */
export function startSync(app: App, target: SyncTarget, options: SyncOptions = {}): Promise<Synced> {
  return withSyncLock(app, async (before) => {
    await withSnapshots(app, target, (snapshots) => snapshots.prepare())
    const state = { ...disconnected(before), target, machine: before.machine || randomId() }
    writeSyncState(app.dataDir, state)
    return syncLocked(app, state, options)
  })
}

/** The snapshot stays in the target, since it may be the only copy that a new machine can start from. */
export async function stopSync(app: App): Promise<void> {
  requireTarget(app, readSyncState(app.dataDir))
  await withSyncLock(app, async (state) => writeSyncState(app.dataDir, disconnected(state)))
}

function disconnected({ machine, revisions, attachments }: SyncState): SyncState {
  return { machine, revisions, attachments, peers: {}, unattached: [] }
}

/** By its id, or by a name that only one machine has. */
export function findMachine(app: App, typed: string): SyncedMachine {
  requireTarget(app, readSyncState(app.dataDir))
  const machines = syncStatus(app)?.machines ?? []
  const [found, ...others] = machines.filter(({ id, name }) => id === typed || name === typed)
  if (found && others.length === 0) return found
  const known = machines.map(({ id, name }) => `${id} (${name})`).join(', ')
  throw new UsageError(`"${plain(typed, 60)}" does not name one machine; give one of the ids ${known}`)
}

/** Takes in what a machine last sent, and then removes its snapshot. Dropping this machine also stops sync. */
export function dropMachine(app: App, id: string): Promise<void> {
  return withSyncLock(app, async (state) => {
    const { failure } = await syncLocked(app, state, {})
    if (failure) throw new Error(failure)
    await withSnapshots(app, requireTarget(app, state), (snapshots) => removeSnapshot(app, snapshots, id))
    const { [id]: dropped, ...peers } = state.peers
    writeSyncState(
      app.dataDir,
      id === state.machine ? disconnected(state) : { ...state, peers, trouble: undefined },
    )
  })
}

/** Gives a project of another machine its folder here. Returns how much was waiting for it, or 0 if `label` names none. */
export async function attachProject(app: App, label: string, to: Project): Promise<number> {
  const waiting = readSyncState(app.dataDir).unattached.find(({ project }) => labelOf(project) === label)
  if (!waiting) return 0
  await withSyncLock(app, (state) => {
    const others = state.attachments.filter(({ project }) => labelOf(project) !== label)
    const attachments = [...others, { project: waiting.project, folder: to.folder }]
    return syncLocked(app, { ...state, attachments, compared: undefined }, {})
  })
  return waiting.count
}

/** `forget --all` for every machine. `unsent` is why the target has not heard of it yet. */
export async function forgetEverywhere(app: App): Promise<Forgotten & { unsent?: string }> {
  // What has not arrived here yet has to go too.
  await syncNow(app)
  const forgotten = await forget(app, { all: true, everywhere: true })
  return { ...forgotten, unsent: (await syncNow(app)).failure }
}
