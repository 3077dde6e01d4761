import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { UsageError } from '../../core/result.ts'
import { expandHome } from '../../core/shell/paths.ts'
import { canonicalFolder, isWithin } from '../../store/project.ts'
import type { SyncTarget } from '../../store/sync-state.ts'
import type { App } from '../app.ts'

/** The snapshots in a target, one for each machine. Every failure is thrown, with a message for the user. */
export type Snapshots = {
  /** Makes a new target ready, or says why it cannot be used. */
  prepare(): Promise<void>
  /** For each machine, a version that changes with its snapshot. */
  list(): Promise<Map<string, string>>
  read(machine: string): Promise<Buffer>
  /** Replaces the snapshot in one step, and returns its version. */
  write(machine: string, text: string): Promise<string>
  remove(machine: string): Promise<void>
  /** The file or branch, for the user. */
  placeOf(machine: string): string
  /** What else lies among the snapshots, and may hold words that no machine will ever erase. */
  strays(): string[]
  close(): void
}

/** Of the folder, and of the branches, that hold the snapshots. */
export const SYNC_NAME = 'otw-sync'
export const MACHINE_ID = /^[0-9a-f]{12}$/

export const MAX_SNAPSHOT_MEBIBYTES = 256

/** `scheme://…`, or `host:path` as SSH takes it. A single letter before the colon is a Windows drive. */
const GIT_ADDRESS = /^(?:[a-z][a-z+]*:\/\/|[^/\\:]{2,}:)/i

/** Reads a target as the user typed it in the folder `cwd`. */
export function readTarget({ userHome, dataDir }: App, typed: string, cwd: string): SyncTarget {
  if (typed.trim() === '' || typed.startsWith('-'))
    throw new UsageError('give a git URL or a folder to sync through')
  if (GIT_ADDRESS.test(typed)) return { kind: 'git', address: typed }
  const named = resolve(cwd, expandHome(typed, userHome))
  const address = canonicalFolder(named) ?? named
  if (isWithin(address, canonicalFolder(dataDir) ?? dataDir) || isWithin(named, dataDir))
    throw new UsageError(`${address} is part of otw's data folder; give a git URL or another folder`)
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(address, name)))
  return { kind: isBare || address.endsWith('.git') ? 'git' : 'folder', address }
}

/** Without the token that an HTTPS address may hold. */
export const withoutCredentials = (text: string): string => text.replace(/(https?:\/\/)[^\s/]*@/gi, '$1')
