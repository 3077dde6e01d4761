import { appendToLog, readLog } from './bounded-log.ts'
import { dataFile } from './data-files.ts'

export type GuardLogEntry = {
  at: number
  /** `asked`: the host's dialog put it to the user. */
  outcome: 'denied' | 'allowed' | 'asked'
  rule: string
  /** The command, or the files of an edit. Masked and cut. */
  call: string
  /** The piece of it that the rule objects to, and why. Absent in entries of version 0.4. */
  part?: string
  reason?: string
  host: string
  project?: string
  folder?: string
  code?: string
}

const MAX_BYTES = 256 * 1024

const logFile = (dataDir: string): string => dataFile(dataDir, 'guard-log.jsonl')

export function logGuard(dataDir: string, entry: GuardLogEntry): void {
  appendToLog(logFile(dataDir), entry, MAX_BYTES)
}

/** Oldest first. */
export function readGuardLog(dataDir: string): GuardLogEntry[] {
  return readLog(logFile(dataDir)).filter(
    ({ at, rule, call }) => typeof at === 'number' && typeof rule === 'string' && typeof call === 'string',
  ) as GuardLogEntry[]
}
