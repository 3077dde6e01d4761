import { appendToLog, readLog } from './bounded-log.ts'
import { dataFile } from './data-files.ts'

export type GuardLogEntry = {
  at: number
  outcome: 'denied' | 'allowed'
  rule: string
  /** The command, or the files of an edit. Masked and cut. */
  call: string
  host: string
  project?: string
  folder?: string
  code?: string
}

const MAX_BYTES = 256 * 1024

const logFile = (home: string): string => dataFile(home, 'guard-log.jsonl')

export function logGuard(home: string, entry: GuardLogEntry): void {
  appendToLog(logFile(home), entry, MAX_BYTES)
}

/** Oldest first. */
export function readGuardLog(home: string): GuardLogEntry[] {
  return readLog(logFile(home)).filter(
    ({ at, rule, call }) => typeof at === 'number' && typeof rule === 'string' && typeof call === 'string',
  ) as GuardLogEntry[]
}
