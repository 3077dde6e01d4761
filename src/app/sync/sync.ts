import { existsSync } from 'node:fs'
import { messageOf } from '../../core/result.ts'
import { kindOf } from '../../core/sync/item.ts'
import { MINUTE } from '../../core/time.ts'
import { acquireLock, withStoreLock } from '../../store/lock.ts'
import type { Project } from '../../store/project.ts'
import { readLedger } from '../../store/sync-ledger.ts'
import { filesSignature, readSyncState, type SyncState, writeSyncState } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'
import { isSyncDue } from './due.ts'
import { type Fetched, fetchSnapshots, isPublished, publish, withSnapshots } from './exchange.ts'
import { projectLocator } from './project-names.ts'
import { type Reconciled, reconcile } from './reconcile.ts'
import type { Change } from './store-items.ts'
import type { Snapshots } from './target.ts'

export type Counts = { added: number; changed: number; deleted: number }

export type Synced = {
  /** Why the target could not be read or written. What has changed here goes out with the next sync. */
  failure?: string
  /** What has changed on this machine. `learned` counts rules and required checks. */
  received: { corrections: Counts; learned: Counts }
  /** Whether the target got news from this machine. */
  sent: boolean
  /** Snapshots and rules that were passed over. */
  problems: string[]
}

export type SyncOptions = {
  /** Where the user has run the command. Clones are also looked for in and beside it. */
  current?: Project
  /** Fetch again what was forgotten on this machine only. */
  restore?: boolean
}

const LONGEST_WAIT = 5 * MINUTE

/** Runs `work` as the only process that uses the target and `sync.json`. */
export async function withSyncLock<T>({ dataDir }: App, work: (state: SyncState) => Promise<T>): Promise<T> {
  const release = await acquireLock(dataDir, 'sync', LONGEST_WAIT)
  if (!release) throw new Error('another sync is still running; try again')
  return work(readSyncState(dataDir)).finally(release)
}

export async function syncNow(app: App, options: SyncOptions = {}): Promise<Synced> {
  requireTarget(app, readSyncState(app.dataDir))
  return withSyncLock(app, (state) => syncLocked(app, state, options))
}

/** For the worker. `isNewPlace`: a session has started in a folder for which something may be waiting. */
export async function syncIfDue(app: App, isNewPlace = false): Promise<void> {
  const isDue = (state: SyncState): boolean =>
    isSyncDue(app, state) || (isNewPlace && state.target !== undefined && state.unattached.length > 0)
  if (!isDue(readSyncState(app.dataDir))) return
  await withSyncLock(app, async (state) => isDue(state) && syncLocked(app, state, {}))
}

export function requireTarget(app: App, { target }: SyncState): NonNullable<SyncState['target']> {
  if (target) return target
  throw new Error(`this machine does not sync. To start, run: ${otwCommand(app)} sync GIT-URL-OR-FOLDER`)
}

/** Updates `state` and saves it. A failure is part of the result. */
export async function syncLocked(app: App, state: SyncState, options: SyncOptions): Promise<Synced> {
  const target = requireTarget(app, state)
  const synced: Synced = { received: countsOf([]), sent: false, problems: [] }
  state.tried = { at: app.now(), signature: '' }
  try {
    state.tried.signature = filesSignature(app.dataDir)
    await withSnapshots(app, target, (snapshots) => exchange(app, snapshots, state, options, synced))
    state.syncedAt = app.now()
  } catch (cause) {
    synced.failure = messageOf(cause)
  }
  const reason = synced.failure ?? synced.problems[0]
  state.trouble = reason ? { since: state.trouble?.since ?? app.now(), reason } : undefined
  if (existsSync(app.dataDir)) writeSyncState(app.dataDir, state)
  return synced
}

/** The network is never waited for under the store lock, and this machine's own changes are noted even without it. */
async function exchange(
  app: App,
  target: Snapshots,
  state: SyncState,
  { current, restore }: SyncOptions,
  synced: Synced,
): Promise<void> {
  const where = { attachments: state.attachments, current }
  const hasChanged = (): boolean => state.compared?.signature !== filesSignature(app.dataDir)
  if (restore || (hasChanged() && !readLedger(app.dataDir))) markUnread(state)
  let fetched: Fetched | undefined
  let unreachable: unknown
  try {
    fetched = await fetchSnapshots(app, target, state)
  } catch (cause) {
    unreachable = cause
  }
  const { snapshots = [], problems = [], ...seen } = fetched ?? {}
  synced.problems.push(...problems)

  const locate = projectLocator(app, where)
  const hasWork =
    snapshots.length > 0 ||
    hasChanged() ||
    (fetched !== undefined && !(state.compared?.isSent && isPublished(app, fetched))) ||
    state.unattached.some(({ project }) => locate(project))
  const incoming = { snapshots, restore: restore && fetched !== undefined }
  const result = hasWork ? await withStoreLock(app, () => reconcile(app, incoming, where)) : undefined
  // Only now, so that a snapshot which could not be merged is read again.
  Object.assign(state, seen)
  if (result) noteReconciled(app, state, result, synced)
  if (!fetched) throw unreachable
  if (!result) return
  synced.sent = await publish(app, target, state, result.outgoing)
  state.compared = { signature: result.signature, isSent: result.problems.length === 0 }
}

function markUnread(state: SyncState): void {
  state.published = undefined
  for (const peer of Object.values(state.peers)) peer.version = undefined
}

function noteReconciled(app: App, state: SyncState, result: Reconciled, synced: Synced): void {
  const { signature, unattached, withheld, changes, problems } = result
  Object.assign(state, { unattached, withheld, compared: { signature, isSent: false } })
  state.tried = { at: app.now(), signature }
  synced.received = countsOf(changes)
  synced.problems.push(...problems)
  if (changes.length > 0) refreshIndexSoon(app)
}

function countsOf(changes: readonly Change[]): Synced['received'] {
  function counts(ofCorrections: boolean): Counts {
    const some = changes.filter(({ key }) => (kindOf(key) === 'correction') === ofCorrections)
    const count = (wanted: Change['effect']): number => some.filter(({ effect }) => effect === wanted).length
    return { added: count('add'), changed: count('update'), deleted: count('remove') }
  }
  return { corrections: counts(true), learned: counts(false) }
}
