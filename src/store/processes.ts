import { readFileSync, readlinkSync } from 'node:fs'
import { shortId } from '../core/text/short-id.ts'

/* A data folder can be shared with a container or another machine, where the same pid is another process. */

let space: string | undefined

/** The same for all processes that can see each other's pids. */
export function pidSpace(): string {
  space ??= shortId(
    process.platform === 'linux' ? linuxSpace() : (require('node:os') as typeof import('node:os')).hostname(),
  )
  return space
}

function linuxSpace(): string {
  try {
    return readFileSync('/proc/sys/kernel/random/boot_id', 'latin1') + readlinkSync('/proc/self/ns/pid')
  } catch {
    // With no way to tell, every other process counts as out of sight.
    return String(Math.random())
  }
}

export function isRunning(pid: number): boolean {
  try {
    if (!(pid > 0)) return false
    process.kill(pid, 0)
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === 'EPERM'
  }
  try {
    // In a container whose first process reaps nothing, the dead stay visible as zombies.
    return !readFileSync(`/proc/${pid}/stat`, 'latin1').includes(') Z ')
  } catch {
    return true
  }
}

/** For a file's name. It differs between calls, processes and machines. */
export function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`
}

/** Milliseconds on a clock that nobody sets. It means nothing to another process. */
export const steadyNow = (): number => process.uptime() * 1000
