import { join } from 'node:path'
import { DAY, HOUR } from '../core/time.ts'
import { dataFile } from './data-files.ts'
import { isRealFolder, listFolder, modifiedAt, removeFile, removeTree } from './files.ts'
import { noticesFolder } from './notices.ts'
import { placesFolder } from './places.ts'
import { isRunning, pidSpace } from './processes.ts'
import { queueFolder } from './queue.ts'
import { MAX_SESSIONS, sessionNames, sessionsFolder } from './sessions.ts'

const KEPT_FOR = 30 * DAY

/** Removes what has expired or outgrown its bound. Corrections and the queue never expire. */
export function removeExpired(dataDir: string, now: number): void {
  // Well below the limit, so that not every new session has to start the worker again.
  keepNewest(sessionsFolder(dataDir), sessionNames(dataDir), Math.floor(MAX_SESSIONS * 0.7), now)
  keepNewest(noticesFolder(dataDir), listFolder(noticesFolder(dataDir)), 100, now)
  keepNewest(placesFolder(dataDir), listFolder(placesFolder(dataDir)), 1000, now, Number.POSITIVE_INFINITY)
  for (const cache of [dataFile(dataDir, 'code-cache'), dataFile(dataDir, 'team-cache')])
    keepNewest(cache, listFolder(cache), 60, now)
  const told = dataFile(dataDir, 'team-told')
  keepNewest(told, listFolder(told), 1000, now, Number.POSITIVE_INFINITY)
  for (const folder of [dataDir, queueFolder(dataDir)]) leftoversIn(folder, now).forEach(removeFile)
}

function keepNewest(folder: string, names: string[], most: number, now: number, keptFor = KEPT_FOR): void {
  if (!isRealFolder(folder)) return
  const entries = names.map((name) => ({ path: join(folder, name), at: modifiedAt(join(folder, name)) }))
  for (const [rank, { path, at }] of entries.sort((a, b) => b.at - a.at).entries()) {
    if (rank >= most || now - at > keptFor) removeTree(path)
  }
}

/** The temporary files of processes that were killed while they wrote. */
export function leftoversIn(folder: string, now: number): string[] {
  return (isRealFolder(folder) ? listFolder(folder) : []).flatMap((name) => {
    const [, pid, space = pidSpace()] = /\.(\d+)(?:-(\w+))?\.tmp$/.exec(name) ?? []
    const path = join(folder, name)
    const isDead = space === pidSpace() && !isRunning(Number(pid))
    return pid && (isDead || now - modifiedAt(path) > HOUR) ? path : []
  })
}

/** Every prompt and Stop writes to its session's folder. Undefined if no hook of this host has run. */
export function lastHookRun(dataDir: string, host: string): number | undefined {
  const own = sessionNames(dataDir).filter((name) => name.startsWith(`${host}-`))
  return (
    Math.round(Math.max(0, ...own.map((name) => modifiedAt(join(sessionsFolder(dataDir), name))))) ||
    undefined
  )
}
