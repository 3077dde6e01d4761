import { lstatSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { HostName } from '../core/conversation/host-name.ts'
import { DAY, HOUR } from '../core/time.ts'
import { codeCacheFolder } from './code-cache.ts'
import { listFolder, removeFile } from './files.ts'
import { isRunning } from './lock.ts'
import { noticesFolder } from './notices.ts'
import { placesFolder } from './places.ts'
import { queueFolder } from './queue.ts'
import { MAX_SESSIONS, sessionNames, sessionsFolder } from './sessions.ts'

const KEPT_FOR = 30 * DAY

/** Removes what has expired or outgrown its bound. Corrections and the queue never expire. */
export function removeExpired(home: string, now: number): void {
  // Well below the limit, so that not every new session has to start the worker again.
  keepNewest(sessionsFolder(home), sessionNames(home), Math.floor(MAX_SESSIONS * 0.7), now)
  keepNewest(noticesFolder(home), listFolder(noticesFolder(home)), 100, now)
  keepNewest(placesFolder(home), listFolder(placesFolder(home)), 1000, now, Number.POSITIVE_INFINITY)
  keepNewest(codeCacheFolder(home), listFolder(codeCacheFolder(home)), 60, now)
  for (const folder of [home, queueFolder(home)]) removeLeftovers(folder, now)
}

export function modifiedAt(path: string): number {
  return lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}

export function isRealFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === true
}

function keepNewest(folder: string, names: string[], most: number, now: number, keptFor = KEPT_FOR): void {
  if (!isRealFolder(folder)) return
  const entries = names.map((name) => ({ path: join(folder, name), at: modifiedAt(join(folder, name)) }))
  for (const [rank, { path, at }] of entries.sort((a, b) => b.at - a.at).entries()) {
    if (rank >= most || now - at > keptFor) rmSync(path, { recursive: true, force: true })
  }
}

/** The temporary files of processes that were killed while they wrote. */
export function removeLeftovers(folder: string, now: number): void {
  if (!isRealFolder(folder)) return
  for (const name of listFolder(folder)) {
    const pid = /\.(\d+)\.tmp$/.exec(name)?.[1]
    const path = join(folder, name)
    if (pid && (!isRunning(Number(pid)) || now - modifiedAt(path) > HOUR)) removeFile(path)
  }
}

/** Every prompt and Stop writes to its session's folder. Undefined if no hook of this host has run. */
export function lastHookRun(home: string, host: HostName): number | undefined {
  const own = sessionNames(home).filter((name) => name.startsWith(`${host}-`))
  return (
    Math.round(Math.max(0, ...own.map((name) => modifiedAt(join(sessionsFolder(home), name))))) || undefined
  )
}
