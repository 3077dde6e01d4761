import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Fields } from '../src/core/json.ts'

/** One message of a person's history. A row without an `id` was not typed. */
export type TimelineRow = {
  id?: string
  session: string
  at: string
  /** A worktree of the person's one repository. */
  folder: string
  via: string
  prompt?: string
  /** The labels that a judge would give, if it is a correction. */
  verdict?: Fields & { point?: string; relates?: { id: string; as: string } }
  /** The ids of messages in earlier sessions that had made this point. */
  repeats?: string[]
}

/** One timeline for each file, or for each `.jsonl` file in a folder. */
export function readTimelines(paths: readonly string[]): TimelineRow[][] {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? readdirSync(path).flatMap((name) => (name.endsWith('.jsonl') ? join(path, name) : []))
      : path,
  )
  return files.map((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  )
}
