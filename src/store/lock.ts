import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { MINUTE } from '../core/time.ts'
import { createOnce, errorCode, listFolder, removeFile, unlessMissing } from './files.ts'

/*
 * A contender creates a file named after itself, and holds the lock if it then sees no other live one.
 * Only a dead contender's own file is ever removed, so taking over cannot race with a new holder.
 * Lock libraries judge death by a file's age, which a busy holder or a jump of the clock defeats.
 */

export type LockName = 'store' | 'worker'

/** Past this, the pid in a file's name is taken to belong to some other program by now. */
export const LONGEST_HOLD = 20 * MINUTE

const LONGEST_WAIT = MINUTE

const lockFolder = (home: string, name: LockName): string => join(home, 'locks', name)

/** Milliseconds on a clock that all processes share and nobody sets. */
const sinceBoot = (): number => Number(process.hrtime.bigint() / 1_000_000n)

export function isLocked(home: string, name: LockName): boolean {
  return listFolder(lockFolder(home, name)).some(isLiveContender)
}

/** Returns the function that releases the lock, or undefined if it is still held after `patience`. */
export async function acquireLock(
  home: string,
  name: LockName,
  patience: number,
): Promise<(() => void) | undefined> {
  const folder = lockFolder(home, name)
  const deadline = sinceBoot() + patience
  for (;;) {
    if (!isLocked(home, name)) {
      const mine = `${process.pid}-${sinceBoot()}`
      createOnce(join(folder, mine))
      const release = (): void => removeFile(join(folder, mine))
      const others = listFolder(folder).filter((file) => file !== mine)
      if (!others.some(isLiveContender)) {
        for (const dead of others) removeFile(join(folder, dead))
        return release
      }
      release()
    } else if (sinceBoot() >= deadline) return undefined
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 40))
  }
}

/** The one lock under which files in the data folder are rewritten. It is not re-entrant. */
export async function withStoreLock<T>(home: string, work: () => T | Promise<T>): Promise<T> {
  const release = await acquireLock(home, 'store', LONGEST_WAIT)
  if (!release)
    throw new Error(`another otw process has held ${lockFolder(home, 'store')} for a minute; try again`)
  try {
    return await work()
  } finally {
    release()
  }
}

function isLiveContender(file: string): boolean {
  const [pid = 0, since = 0] = file.split('-').map(Number)
  const age = sinceBoot() - since
  return age >= 0 && age < LONGEST_HOLD && isRunning(pid)
}

export function isRunning(pid: number): boolean {
  if (!(pid > 0)) return false
  try {
    process.kill(pid, 0)
    // In a container whose first process reaps nothing, the dead stay visible as zombies.
    return !/\) Z /.test(unlessMissing(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '')
  } catch (cause) {
    return errorCode(cause) === 'EPERM'
  }
}
