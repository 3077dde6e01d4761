import { existsSync } from 'node:fs'
import type { Activity } from '../core/stats/activity.ts'
import { appendToLog, readLog } from './bounded-log.ts'
import { dataFile } from './data-files.ts'

const MAX_BYTES = 2 * 1024 * 1024

const activityFile = (dataDir: string): string => dataFile(dataDir, 'activity.jsonl')

/** Never throws, and never brings back a deleted data folder: a count is not worth either. */
export function logActivity(dataDir: string, activity: Activity): void {
  try {
    if (existsSync(dataDir)) appendToLog(activityFile(dataDir), activity, MAX_BYTES)
  } catch {
    // Whatever stops this write also stops the ones that matter, and those report it.
  }
}

export function readActivity(dataDir: string): Activity[] {
  return readLog(activityFile(dataDir)).filter(
    (entry) => typeof entry.at === 'number' && typeof entry.kind === 'string',
  ) as Activity[]
}
