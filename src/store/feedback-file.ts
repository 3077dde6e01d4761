import { existsSync, readFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Feedback, readFeedback } from '../core/improve/feedback.ts'
import { type Fields, parseFields } from '../core/json.ts'
import { decodeText } from '../core/text/encoding.ts'
import { appendLine, createOnce, removeFile, unlessMissing } from './files.ts'

/*
 * Hooks append to this file without the lock, so a rewrite never replaces it. It moves the file aside
 * and appends what stays to a new one; a hook whose file was moved under it appends once more. A race
 * or a crash can thus double a line, which readers and the next rewrite undo, but cannot lose one.
 */

/** `row` and `feedback` are absent for a line that we cannot read, which a rewrite keeps. */
export type FeedbackLine = { text: string; row?: Fields; feedback?: Feedback }

/** A rewrite leaves half of this, so that the next is far off. */
export const MAX_FEEDBACK_BYTES = 2 * 1024 * 1024

const MAX_ATTEMPTS = 10

const feedbackFile = (home: string): string => join(home, 'feedback.jsonl')
const asideFile = (home: string): string => join(home, 'feedback.1.jsonl')

/** Returns the file's size before. */
export function appendFeedback(home: string, row: Fields): number {
  const file = feedbackFile(home)
  const identity = (): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino
  for (let attempt = 1; ; attempt++) {
    createOnce(file)
    const before = identity()
    const size = appendLine(file, JSON.stringify(row))
    if ((before !== undefined && identity() === before) || attempt === MAX_ATTEMPTS) return size
  }
}

/** Oldest first. */
export function readFeedbackEntries(home: string): Feedback[] {
  const lines = distinct([asideFile(home), feedbackFile(home)].flatMap(linesOf))
  return lines.flatMap(({ feedback }) => feedback ?? []).sort((a, b) => a.at - b.at)
}

/** The caller holds the store lock. Past the limit, resolved entries go first, and then the oldest. */
export function rewriteFeedback(home: string, edit: (lines: FeedbackLine[]) => FeedbackLine[]): void {
  const [file, aside] = [feedbackFile(home), asideFile(home)]
  const putBack = (lines: FeedbackLine[]): void => {
    if (lines.length > 0) appendLine(file, lines.map(({ text }) => text).join('\n'))
    removeFile(aside)
  }
  if (existsSync(aside)) putBack(linesOf(aside))
  unlessMissing(() => renameSync(file, aside))
  putBack(withinLimit(edit(distinct(linesOf(aside)))))
}

export function lineOf(row: Fields): FeedbackLine {
  return { text: JSON.stringify(row), row, feedback: readFeedback(row) }
}

function linesOf(file: string): FeedbackLine[] {
  const bytes = unlessMissing(() => readFileSync(file))
  const texts = bytes ? (decodeText(bytes) ?? bytes.toString()).split(/\r\n?|\n/) : []
  return texts
    .map((text) => text.trim())
    .filter((text) => text !== '')
    .map((text) => {
      const row = parseFields(text)
      return { text, row, feedback: row && readFeedback(row) }
    })
}

function distinct(lines: FeedbackLine[]): FeedbackLine[] {
  const kept = new Map<string, FeedbackLine>()
  for (const line of lines) {
    const key = line.feedback?.id ?? line.text
    if (!kept.get(key)?.feedback?.resolved) kept.set(key, line)
  }
  return [...kept.values()]
}

function withinLimit(lines: FeedbackLine[]): FeedbackLine[] {
  const isOpen = ({ feedback }: FeedbackLine): number => Number(feedback?.resolved === false)
  const worthiestFirst = [...lines]
    .reverse()
    .sort((a, b) => isOpen(b) - isOpen(a) || (b.feedback?.at ?? 0) - (a.feedback?.at ?? 0))
  let room = MAX_FEEDBACK_BYTES / 2
  const kept = new Set<FeedbackLine>()
  for (const line of worthiestFirst) {
    const size = Buffer.byteLength(line.text) + 1
    if (size > room) continue
    room -= size
    kept.add(line)
  }
  return lines.filter((line) => kept.has(line))
}
