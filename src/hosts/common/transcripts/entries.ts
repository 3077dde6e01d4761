import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '../../../core/conversation/entry.ts'
import type { TranscriptReading } from '../../transcripts.ts'
import type { ParserOptions, TranscriptReader } from './line-format.ts'
import { chunksOf, endsLikeRecord, linesIn } from './lines.ts'
import { recordsOn } from './records.ts'

/** What a reading has learnt besides its entries. It is complete once they have all been taken. */
export type Progress = Omit<TranscriptReading, 'entries'>

export function newProgress(): Progress {
  return { session: {}, skipped: { damagedLines: 0, oversizedLines: 0 } }
}

const MAX_HELD_CALLS = 16
const MAX_HELD_BYTES = 256 * 1024

export function* entriesIn(
  reader: TranscriptReader,
  chunks: Iterable<Buffer>,
  options: ParserOptions,
  progress = newProgress(),
): Generator<Entry> {
  const { session, skipped } = progress
  const parser = reader.createParser(session, options)
  // A call matters only if the person reacts to it, so it is not parsed if the agent speaks next.
  const heldCalls: Buffer[] = []
  const releaseCalls = (): Entry[] =>
    heldCalls.splice(0).flatMap((line) => recordsOn(line).records.flatMap(parser.read))
  let opened = false
  for (const bytes of linesIn(chunks)) {
    if (!bytes) {
      skipped.oversizedLines++
      continue
    }
    // The first record with a folder may be one that would otherwise be passed over.
    const kind = opened && !options.steps && endsLikeRecord(bytes) ? reader.kindOf(bytes) : 'other'
    if (kind === 'bulk') continue
    if (kind === 'call' && bytes.length <= MAX_HELD_BYTES) {
      if (heldCalls.push(Buffer.from(bytes)) > MAX_HELD_CALLS) heldCalls.shift()
      continue
    }
    if (kind === 'speech') heldCalls.length = 0
    else yield* releaseCalls()

    const { records, damaged } = recordsOn(bytes)
    if (damaged) skipped.damagedLines++
    for (const record of records) yield* parser.read(record)
    if (session.sender === 'machine' && !options.steps) return
    opened = session.folder !== undefined
  }
  yield* releaseCalls()
  yield* parser.end()
}

/** The steps that subagents took from `since` on, in order of time. A file that cannot be read adds none. */
export function subagentSteps(reader: TranscriptReader, file: string, since: number): Entry[] {
  const steps: Entry[] = []
  for (const child of reader.subagentFiles(file, since)) {
    try {
      for (const entry of entriesIn(reader, chunksOf(child), { steps: true })) {
        if (entry.kind === 'step' && entry.at >= since)
          steps.push({ ...entry, step: { ...entry.step, bySubagent: true } })
      }
    } catch {
      // The host may have just moved or removed it, and the main transcript still stands.
    }
  }
  return steps.sort((a, b) => a.at - b.at)
}

/** Puts `steps` among `entries` by time. Some versions write a subagent's step to both files. */
export function* mergeSteps(entries: Iterable<Entry>, steps: readonly Entry[]): Generator<Entry> {
  const ids = new Set(steps.map(({ id }) => id))
  let next = 0
  for (const entry of entries) {
    for (let step = steps[next]; step && step.at < entry.at; step = steps[++next]) yield step
    if (entry.kind !== 'step' || !entry.step.bySubagent || !ids.has(entry.id)) yield entry
  }
  yield* steps.slice(next)
}

/** The `.jsonl` files directly in `folder` that were written to at `since` or later. */
export function filesWrittenSince(folder: string, since: number): string[] {
  try {
    const files = readdirSync(folder).filter((name) => name.endsWith('.jsonl'))
    return files.map((name) => join(folder, name)).filter((file) => statSync(file).mtimeMs >= since)
  } catch {
    return []
  }
}
