import { readFileSync, renameSync } from 'node:fs'
import { type Fields, parseFields } from '../core/json.ts'
import { unlessMissing } from './files.ts'
import { appendLine, replaceFile } from './write-file.ts'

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

/** Keeps the entries that `stays` picks. A torn line goes too, since nobody can tell whose words it holds. */
export function rewriteLog(path: string, stays: (entry: Fields) => boolean): void {
  for (const file of [olderHalf(path), path]) {
    const lines =
      unlessMissing(() => readFileSync(file, 'utf8'))
        ?.split('\n')
        .filter(Boolean) ?? []
    const kept = lines.filter((line) => {
      const entry = parseFields(line)
      return entry !== undefined && stays(entry)
    })
    if (kept.length < lines.length) replaceFile(file, kept.map((line) => `${line}\n`).join(''))
  }
}
