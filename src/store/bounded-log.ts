import { readFileSync, renameSync } from 'node:fs'
import { type Fields, parseFields } from '../core/json.ts'
import { appendLine, unlessMissing } from './files.ts'

const olderHalf = (path: string): string => path.replace(/\.jsonl$/, '.1.jsonl')

/** Appends without a lock. A log is two files of about `maxBytes` each, and the older one is dropped. */
export function appendToLog(path: string, entry: object, maxBytes: number): void {
  const line = JSON.stringify(entry)
  const sizeBefore = appendLine(path, line)
  if (sizeBefore > maxBytes) unlessMissing(() => renameSync(path, olderHalf(path)))
}

/** Oldest first. Torn lines are passed over. */
export function readLog(path: string): Fields[] {
  return [olderHalf(path), path]
    .flatMap((file) => unlessMissing(() => readFileSync(file, 'utf8'))?.split('\n') ?? [])
    .map((line) => parseFields(line))
    .filter((entry) => entry !== undefined)
}
