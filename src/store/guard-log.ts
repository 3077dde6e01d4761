import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { HostName } from '../core/conversation/host-name.ts'
import type { Forgetting } from '../core/corrections/forgetting.ts'
import { appendToLog, readLog } from './bounded-log.ts'
import { removeFile, replaceFile } from './files.ts'

export type GuardLogEntry = {
  at: number
  outcome: 'denied' | 'allowed'
  rule: string
  /** The command, or the files of an edit. Masked and cut. */
  call: string
  host: HostName
  project?: string
  folder?: string
  code?: string
}

const MAX_BYTES = 256 * 1024

const logFile = (home: string): string => join(home, 'guard-log.jsonl')

export function logGuard(home: string, entry: GuardLogEntry): void {
  appendToLog(logFile(home), entry, MAX_BYTES)
}

/** Oldest first. */
export function readGuardLog(home: string): GuardLogEntry[] {
  return readLog(logFile(home)).filter(
    ({ at, rule, call }) => typeof at === 'number' && typeof rule === 'string' && typeof call === 'string',
  ) as GuardLogEntry[]
}

/** A denied command can hold the user's words, in a commit message for one. */
export function forgetInGuardLog(home: string, { project, mentions }: Forgetting): void {
  const olderHalf = join(home, 'guard-log.1.jsonl')
  if (!existsSync(logFile(home)) && !existsSync(olderHalf)) return
  const kept = readGuardLog(home).filter(
    (entry) => !(project && entry.project === project) && !mentions(entry.call),
  )
  replaceFile(logFile(home), kept.map((entry) => `${JSON.stringify(entry)}\n`).join(''))
  removeFile(olderHalf)
}
