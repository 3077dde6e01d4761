import { existsSync } from 'node:fs'
import type { ProjectName } from '../core/sync/project-name.ts'
import { type DataFileName, dataFile } from './data-files.ts'
import { readFields, statOf } from './files.ts'
import { replaceFile } from './write-file.ts'

export type SyncTarget = { kind: 'folder' | 'git'; address: string }

/** Another machine, as of the last look at the target. */
export type Peer = {
  name?: string
  heardAt?: number
  /** Of the snapshot that was last merged. */
  version?: string
  /** Why its present snapshot could not be merged. */
  problem?: string
}

export type Attachment = { project: ProjectName; folder: string }

/** A project that other machines know, and that has not been found on this one. */
export type Unattached = { project: ProjectName; count: number }

/** This machine's side of sync. It holds none of the user's words. */
export type SyncState = {
  /** Absent once sync has been stopped. */
  target?: SyncTarget
  /** The id under which this machine writes. */
  machine: string
  /** Its host name. */
  name?: string
  /** The revisions of this machine's latest snapshots. The last may not have reached the target. */
  revisions: string[]
  published?: { version: string; checksum: string; at: number }
  peers: Record<string, Peer>
  attachments: Attachment[]
  unattached: Unattached[]
  /** How many corrections were forgotten on this machine only. */
  withheld?: number
  /** The `filesSignature` when the files were last compared with the ledger, and whether the result has gone out. */
  compared?: { signature: string; isSent: boolean }
  /** The latest attempt, successful or not, and the `filesSignature` at that time. */
  tried?: { at: number; signature: string }
  syncedAt?: number
  /** Set while every attempt fails. */
  trouble?: { since: number; reason: string }
}

const NEVER_SYNCED: SyncState = { machine: '', revisions: [], peers: {}, attachments: [], unattached: [] }

const SYNCED_FILES: DataFileName[] = [
  'corrections.jsonl',
  'config.json',
  'guard.json',
  'required-checks.json',
  'improvements.json',
  'sync-ledger.json',
]

/** One stat for a user who has never synced. */
export function readSyncState(dataDir: string): SyncState {
  return { ...NEVER_SYNCED, ...readFields(dataFile(dataDir, 'sync.json')) }
}

export function isSyncStateDamaged(dataDir: string): boolean {
  const file = dataFile(dataDir, 'sync.json')
  return existsSync(file) && !readFields(file)
}

/** Hold the sync lock. */
export function writeSyncState(dataDir: string, state: SyncState): void {
  replaceFile(dataFile(dataDir, 'sync.json'), `${JSON.stringify(state, null, 2)}\n`, { flush: true })
}

/** Changes with any file that sync reads, by whatever hand. */
export function filesSignature(dataDir: string): string {
  return SYNCED_FILES.map((name) => {
    const stats = statOf(dataFile(dataDir, name))
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : '-'
  }).join(' ')
}
