import { readFileSync, readlinkSync } from 'node:fs'
import { childProcess } from './child-process.ts'

/** The file that a process is running. Undefined if it has ended, and on Windows. */
export function executableOf(pid: number): string | undefined {
  return ask(pid, () => readlinkSync(`/proc/${pid}/exe`), 'comm=')
}

/** Zero if it cannot be told. */
export function parentOf(pid: number): number {
  return (
    Number(ask(pid, () => /\) . (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'latin1'))?.[1], 'ppid=')) || 0
  )
}

function ask(pid: number, onLinux: () => string | undefined, column: string): string | undefined {
  try {
    if (process.platform !== 'darwin') return onLinux()
    return childProcess()
      .execFileSync('/bin/ps', ['-o', column, '-p', String(pid)], { encoding: 'utf8', timeout: 2000 })
      .trim()
  } catch {
    return undefined
  }
}
