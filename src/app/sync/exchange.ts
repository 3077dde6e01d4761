import { randomBytes } from 'node:crypto'
import { hostname } from 'node:os'
import { messageOf, type Result } from '../../core/result.ts'
import type { Item } from '../../core/sync/item.ts'
import { readSnapshot, type Snapshot, snapshotBody, snapshotText } from '../../core/sync/snapshot.ts'
import { decodeText } from '../../core/text/encoding.ts'
import { DAY } from '../../core/time.ts'
import { type Peer, type SyncState, type SyncTarget, writeSyncState } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { checksumOf, openFolderTarget } from './folder-target.ts'
import { openGitTarget } from './git-target.ts'
import type { Snapshots } from './target.ts'

/* Reading the other machines' snapshots, and writing this one's. */

const REVISIONS_KEPT = 20

export const randomId = (): string => randomBytes(6).toString('hex')

export async function withSnapshots<T>(
  app: App,
  { kind, address }: SyncTarget,
  use: (snapshots: Snapshots) => Promise<T>,
): Promise<T> {
  const snapshots = kind === 'git' ? openGitTarget(app, address) : openFolderTarget(address)
  try {
    return await use(snapshots)
  } finally {
    snapshots.close()
  }
}

export type Fetched = Pick<SyncState, 'machine' | 'published' | 'peers'> & {
  snapshots: [string, Item][][]
  problems: string[]
}

/** Reads the snapshots that have changed since they were last merged. */
export async function fetchSnapshots(app: App, target: Snapshots, state: SyncState): Promise<Fetched> {
  const versions = await target.list()
  const published = versions.get(state.machine) === state.published?.version ? state.published : undefined
  const fetched: Fetched = { machine: state.machine, published, peers: {}, snapshots: [], problems: [] }

  for (const [machine, version] of versions) {
    const isOwn = machine === state.machine
    const known: Peer = state.peers[machine] ?? {}
    if (version === (isOwn ? published : known)?.version) {
      if (!isOwn) fetched.peers[machine] = { ...known, problem: undefined }
      continue
    }
    const snapshot = await read(target, machine)
    if (!snapshot.ok) {
      const whose = isOwn ? 'this machine' : (known.name ?? 'another machine')
      const problem = `the snapshot of ${whose} (${target.placeOf(machine)}) ${snapshot.reason}`
      fetched.problems.push(`${problem}. It was ${isOwn ? 'written again' : 'passed over'}`)
      if (!isOwn) fetched.peers[machine] = { ...known, problem }
      continue
    }
    const { name, at, revision, dropped, items } = snapshot.value
    if (dropped) continue
    fetched.snapshots.push(items)
    if (isOwn && state.revisions.includes(revision)) continue
    // A copy of this data folder writes under the same id, so this machine leaves that id to it.
    if (isOwn) Object.assign(fetched, { machine: randomId(), published: undefined })
    fetched.peers[machine] = { name, heardAt: Math.min(at, app.now()), version }
  }
  for (const path of target.strays())
    fetched.problems.push(`${path} is a stray copy, which otw neither reads nor erases; delete it`)
  return fetched
}

async function read(target: Snapshots, machine: string): Promise<Result<Snapshot>> {
  try {
    const text = decodeText(await target.read(machine))
    return text === undefined
      ? { ok: false, reason: 'is half written, damaged or edited' }
      : readSnapshot(text, checksumOf)
  } catch (cause) {
    return { ok: false, reason: `cannot be read: ${messageOf(cause)}` }
  }
}

/** A snapshot is written once a day even without news, so that the others can tell a quiet machine from a gone one. */
export function isPublished(app: App, { published }: Pick<SyncState, 'published'>): boolean {
  return published !== undefined && Math.abs(app.now() - published.at) < DAY
}

/** Writes this machine's snapshot unless the target has it already, and notes that in `state`. True if it had news. */
export async function publish(
  app: App,
  target: Snapshots,
  state: SyncState,
  items: readonly [string, Item][],
): Promise<boolean> {
  const body = snapshotBody(items)
  const checksum = checksumOf(body)
  const hasNews = checksum !== state.published?.checksum
  if (!hasNews && isPublished(app, state)) return false
  state.name = hostname().replace(/\.local$/, '')
  const header = { name: state.name, at: app.now(), revision: randomId() }
  // Noted first, or after a crash the snapshot would look like another machine's.
  state.revisions = [...state.revisions.slice(-REVISIONS_KEPT), header.revision]
  writeSyncState(app.dataDir, state)
  const version = await target.write(state.machine, snapshotText(header, body, checksumOf))
  state.published = { version, checksum, at: header.at }
  return hasNews
}

/** A git server refuses to delete its default branch, and that one is emptied instead. */
export async function removeSnapshot(app: App, target: Snapshots, machine: string): Promise<void> {
  const header = { name: '', at: app.now(), revision: '', dropped: true } as const
  await target.remove(machine).catch(() => target.write(machine, snapshotText(header, '', checksumOf)))
}
