import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Verdict } from '../core/capture/verdict.ts'
import { readLabels } from '../core/corrections/correction.ts'
import { type Forgetting, mentionedInJson } from '../core/corrections/forgetting.ts'
import { asList, asText, asTexts, type Fields, parseFields } from '../core/json.ts'
import { DAY } from '../core/time.ts'
import { appendToLog, readLog } from './bounded-log.ts'
import { replaceFile } from './files.ts'
import { readForgotten } from './forgotten.ts'

const HALVES = ['verdicts.jsonl', 'verdicts.1.jsonl'] as const
const HALF_BYTES = 4 * 1024 * 1024
const LIFETIME = 90 * DAY

/** What a verdict is about. Only hashes of it are written. */
export type Subject = { key: string; reply: string; fingerprints: string[]; project?: string }

/** A point is kept as its position in the reply, so that the cache holds no quote. */
export function cacheVerdict(home: string, subject: Subject, verdict: Verdict, at: number): void {
  const { key, reply, fingerprints, project } = subject
  const point = verdict.correction && verdict.point
  const span = point ? [reply.indexOf(point), point.length] : undefined
  const about = verdict.correction && { point: span, fingerprints, project }
  appendToLog(join(home, HALVES[0]), { key, at, ...verdict, ...about }, HALF_BYTES)
}

/** Drops what has expired, and returns a way to look up the rest. */
export function openVerdictCache(home: string, now: number): (subject: Subject) => Verdict | undefined {
  eraseEntries(home, ({ at }) => Number(at) < now - LIFETIME)
  const entries = new Map(readLog(join(home, HALVES[0])).map((entry) => [entry.key, entry]))
  return ({ key, reply }) => {
    const entry = entries.get(key)
    if (typeof entry?.correction !== 'boolean') return undefined
    if (!entry.correction) return { correction: false }
    const [start = 0, length = 0] = asList(entry.point).map(Number)
    return { correction: true, ...readLabels({ ...entry, point: reply.slice(start, start + length) }, reply) }
  }
}

/** Cues retell a correction, so its verdict goes with it. Call this after `addForgotten`. */
export function eraseVerdicts(home: string, forgetting: Forgetting): void {
  const forgotten = readForgotten(home)
  eraseEntries(
    home,
    (entry, line) =>
      asTexts(entry.fingerprints).some((fingerprint) => forgotten.has(fingerprint)) ||
      (forgetting.project !== undefined && asText(entry.project) === forgetting.project) ||
      (entry.correction === true && mentionedInJson(forgetting, line)),
  )
}

/** A torn line goes too, since nobody can tell whose words it holds. */
function eraseEntries(home: string, goes: (entry: Fields, line: string) => boolean): void {
  for (const file of HALVES.map((name) => join(home, name))) {
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []
    const kept = lines.filter((line) => {
      const entry = parseFields(line)
      return entry !== undefined && !goes(entry, line)
    })
    if (kept.length < lines.length) replaceFile(file, kept.map((line) => `${line}\n`).join(''))
  }
}
