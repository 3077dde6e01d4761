import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MINUTE, SECOND } from '../core/time.ts'
import { listFolder, modifiedAt, removeFile } from './files.ts'
import { isRunning, pidSpace, steadyNow, uniqueName } from './processes.ts'
import { createOnce } from './write-file.ts'

/*
 * A contender creates a file named after itself, and holds the lock if it then sees no other live one.
 * A holder is dead when its process is, or when it has not touched its file for a whole lease, which is
 * all that can be known of one in a container or on another machine. Lock libraries have only the lease,
 * and would make every killed hook block the next.
 */

export type LockName = 'store' | 'worker' | 'index' | 'sync'

/** The data folder to lock, and until when on the `steadyNow` clock the caller can wait. */
export type Waiter = { dataDir: string; deadline?: number }

const LEASES: Record<LockName, number> = { store: 15 * SECOND, worker: MINUTE, index: MINUTE, sync: MINUTE }
const RENEW_EVERY = 2 * SECOND
const LONGEST_WAIT = MINUTE
/** Version 0.4 does not renew its lock, and takes any for dead after this long. */
export const LONGEST_HOLD = 20 * MINUTE

const lockFolder = (dataDir: string, name: LockName): string => join(dataDir, 'locks', name)

/** The clock by which version 0.4 reads the second part of a contender's name. */
const oldClock = (): number => Number(process.hrtime.bigint() / 1_000_000n)

/** The lock files of this process, and when each was last touched. */
const held = new Map<string, number>()

export function isLocked(dataDir: string, name: LockName): boolean {
  return listFolder(lockFolder(dataDir, name)).some((file) => isLive(dataDir, name, file, Date.now()))
}

/** Returns the function that releases the lock, or undefined if it is still held after `patience`. */
export async function acquireLock(
  dataDir: string,
  name: LockName,
  patience: number,
): Promise<(() => void) | undefined> {
  const deadline = steadyNow() + patience
  for (let tries = 1; ; tries++) {
    const looksHeld = isLocked(dataDir, name)
    const release = looksHeld ? undefined : contend(dataDir, name)
    // Two contenders that saw each other have both stepped back, and one of them should still get it.
    if (release || (steadyNow() >= deadline && (looksHeld || tries > 5))) return release
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 40))
  }
}

function contend(dataDir: string, name: LockName): (() => void) | undefined {
  const folder = lockFolder(dataDir, name)
  const mine = `${process.pid}-${oldClock()}-${pidSpace()}-${uniqueName()}`
  const path = join(folder, mine)
  createOnce(path)
  // The disk's own clock is the one that all machines share.
  const now = modifiedAt(path)
  const others = listFolder(folder).filter((file) => file !== mine)
  if (others.some((file) => isLive(dataDir, name, file, now))) {
    removeFile(path)
    return undefined
  }
  for (const dead of others) removeFile(join(folder, dead))
  held.set(path, steadyNow())
  const timer = setInterval(renewLocks, RENEW_EVERY).unref()
  return () => {
    clearInterval(timer)
    held.delete(path)
    removeFile(path)
  }
}

function isLive(dataDir: string, name: LockName, file: string, now: number): boolean {
  const [pid = '', since = '', space] = file.split('-')
  if (space === undefined) {
    const age = oldClock() - Number(since)
    return age >= 0 && age < LONGEST_HOLD && isRunning(Number(pid))
  }
  if (space === pidSpace() && !isRunning(Number(pid))) return false
  return Math.abs(now - modifiedAt(join(lockFolder(dataDir, name), file))) < LEASES[name]
}

/** Long work that never yields to a timer calls this now and then. */
export function renewLocks(): void {
  for (const [path, touched] of held) {
    if (steadyNow() - touched < RENEW_EVERY / 2) continue
    held.set(path, steadyNow())
    try {
      writeFileSync(path, '.', { flag: 'r+' })
    } catch {
      // It has been taken over, which `requireStoreLock` reports before anything is written.
    }
  }
}

/** Call it just before a write: a process that was suspended for longer than the lease has lost its lock. */
export function requireStoreLock(dataDir: string): void {
  const folder = lockFolder(dataDir, 'store')
  if ([...held.keys()].some((path) => path.startsWith(folder) && !existsSync(path)))
    throw new Error('this process was held up, and another took over the data folder; try again')
}

/** The one lock under which files in the data folder are rewritten. It is not re-entrant. */
export async function withStoreLock<T>(
  { dataDir, deadline }: Waiter,
  work: () => T | Promise<T>,
): Promise<T> {
  const release = await acquireLock(
    dataDir,
    'store',
    deadline === undefined ? LONGEST_WAIT : deadline - steadyNow(),
  )
  if (!release) throw new Error(`another otw process is busy with ${dataDir}; try again`)
  try {
    return await work()
  } finally {
    release()
  }
}
