import type { Verdict } from '../core/capture/verdict.ts'
import { readLabels } from '../core/corrections/correction.ts'
import { asList } from '../core/json.ts'
import { DAY } from '../core/time.ts'
import { appendToLog, readLog, rewriteLog } from './bounded-log.ts'
import { dataFile } from './data-files.ts'

const cacheFile = (dataDir: string): string => dataFile(dataDir, 'verdicts.jsonl')
const HALF_BYTES = 4 * 1024 * 1024
const LIFETIME = 90 * DAY

/** What a verdict is about. Only hashes of it are written. */
export type Subject = { key: string; reply: string; fingerprints: string[]; project?: string }

/** A point is kept as its position in the reply, so that the cache holds no quote. */
export function cacheVerdict(dataDir: string, subject: Subject, verdict: Verdict, at: number): void {
  const { key, reply, fingerprints, project } = subject
  const point = verdict.correction && verdict.point
  const span = point ? [reply.indexOf(point), point.length] : undefined
  const about = verdict.correction && { point: span, fingerprints, project }
  appendToLog(cacheFile(dataDir), { key, at, ...verdict, ...about }, HALF_BYTES)
}

/** Drops what has expired, and returns a way to look up the rest. */
export function openVerdictCache(dataDir: string, now: number): (subject: Subject) => Verdict | undefined {
  rewriteLog(cacheFile(dataDir), ({ at }) => !(Number(at) < now - LIFETIME))
  const entries = new Map(readLog(cacheFile(dataDir)).map((entry) => [entry.key, entry]))
  return ({ key, reply }) => {
    const entry = entries.get(key)
    if (typeof entry?.correction !== 'boolean') return undefined
    if (!entry.correction) return { correction: false }
    const [start = 0, length = 0] = asList(entry.point).map(Number)
    return { correction: true, ...readLabels({ ...entry, point: reply.slice(start, start + length) }, reply) }
  }
}
