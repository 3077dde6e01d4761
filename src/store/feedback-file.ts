import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Feedback, readFeedback } from '../core/improve/feedback.ts'
import type { Fields } from '../core/json.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { dataFile } from './data-files.ts'
import { removeFile, statOf, unlessMissing } from './files.ts'
import { asUtf8Lines, bytesOf, fieldsOf, joinLines, linesOf } from './json-lines.ts'
import { MIB, readUserBytes } from './user-file.ts'
import { appendLine, replaceFile } from './write-file.ts'

/*
 * Hooks append to this file without the lock. A rewrite carries over what they added to the old file
 * meanwhile, and a hook whose file was replaced under it appends once more. A race can thus double a
 * line, which readers and the next rewrite undo.
 */

/** `row` and `feedback` are absent for a line that we cannot read, which a rewrite keeps. */
export type FeedbackLine = { bytes: Buffer; row?: Fields; feedback?: Feedback }

export const MAX_FEEDBACK_BYTES = 2 * MIB
/** A file that has outgrown its limit is cut a little below it, so that the next entries fit. */
const SPARE_BYTES = 32 * 1024
const MAX_ATTEMPTS = 10

const feedbackFile = (dataDir: string): string => dataFile(dataDir, 'feedback.jsonl')
/** Version 0.4 moves the file here while it rewrites it. */
const asideFile = (dataDir: string): string => join(dataDir, 'feedback.1.jsonl')

/** Returns true if the file needs a rewrite: it is over its limit, or an editor has saved it as UTF-16. */
export function appendFeedback(dataDir: string, row: Fields): boolean {
  const file = feedbackFile(dataDir)
  const identity = (): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const before = identity()
    appendLine(file, JSON.stringify(row))
    if (before === undefined || identity() === before) break
  }
  const saved = readUserBytes(file) ?? Buffer.alloc(0)
  return saved.length > MAX_FEEDBACK_BYTES || encodingOf(saved) !== 'utf-8'
}

export function readFeedbackLines(dataDir: string): FeedbackLine[] {
  return distinct([asideFile(dataDir), feedbackFile(dataDir)].flatMap((file) => linesIn(readUserBytes(file))))
}

/** Oldest first. */
export function readFeedbackEntries(dataDir: string): Feedback[] {
  return readFeedbackLines(dataDir)
    .flatMap(({ feedback }) => feedback ?? [])
    .sort((a, b) => a.at - b.at)
}

/** The caller holds the store lock. Past the limit, resolved entries go first, and then the oldest. */
export function rewriteFeedback(dataDir: string, edit: (lines: FeedbackLine[]) => FeedbackLine[]): void {
  const file = feedbackFile(dataDir)
  const old = statOf(file) && unlessMissing(() => openSync(file, 'r'))
  try {
    const { size: read = 0, ino } = old === undefined ? {} : fstatSync(old)
    const kept = withinLimit(edit(readFeedbackLines(dataDir)))
    if (old !== undefined || kept.length > 0)
      replaceFile(file, joinLines(kept.map(({ bytes }) => bytes)), { flush: true })
    removeFile(asideFile(dataDir))
    if (old === undefined || statSync(file).ino === ino) return
    const late = Buffer.alloc(Math.max(0, fstatSync(old).size - read))
    if (readSync(old, late, 0, late.length, read) > 0) appendLine(file, late.toString().trim())
  } finally {
    if (old !== undefined) closeSync(old)
  }
}

export function lineOf(row: Fields): FeedbackLine {
  return { bytes: bytesOf(row), row, feedback: readFeedback(row) }
}

export const sizeOf = (lines: readonly FeedbackLine[]): number =>
  lines.reduce((sum, { bytes }) => sum + bytes.length + 1, 0)

function linesIn(saved: Buffer | undefined): FeedbackLine[] {
  if (!saved) return []
  // What a hook has appended to a file in UTF-16 is still UTF-8.
  const appended = encodingOf(saved) === 'utf-8' ? -1 : saved.indexOf('{"timestamp"')
  const parts =
    appended < 0 ? [saved] : [saved.subarray(0, appended - (appended % 2)), saved.subarray(appended)]
  return parts
    .flatMap((part) => [...linesOf(asUtf8Lines(part))])
    .map(({ bytes }) => {
      const row = fieldsOf(bytes)
      return { bytes, row, feedback: row && readFeedback(row) }
    })
}

function distinct(lines: FeedbackLine[]): FeedbackLine[] {
  const kept = new Map<unknown, FeedbackLine>()
  for (const line of lines) {
    const key = line.feedback?.id ?? line
    if (!kept.get(key)?.feedback?.resolved) kept.set(key, line)
  }
  return [...kept.values()]
}

function withinLimit(lines: FeedbackLine[]): FeedbackLine[] {
  if (sizeOf(lines) <= MAX_FEEDBACK_BYTES) return lines
  const isOpen = ({ feedback }: FeedbackLine): number => Number(feedback?.resolved === false)
  const worthiestFirst = [...lines]
    .reverse()
    .sort((a, b) => isOpen(b) - isOpen(a) || (b.feedback?.at ?? 0) - (a.feedback?.at ?? 0))
  let room = MAX_FEEDBACK_BYTES - SPARE_BYTES
  const kept = new Set<FeedbackLine>()
  for (const line of worthiestFirst) {
    if (sizeOf([line]) > room) continue
    room -= sizeOf([line])
    kept.add(line)
  }
  return lines.filter((line) => kept.has(line))
}
