import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import {
  appendFeedback,
  lineOf,
  MAX_FEEDBACK_BYTES,
  readFeedbackEntries,
  rewriteFeedback,
} from './feedback-file.ts'
import { appendLine } from './write-file.ts'

const row = (at, more = {}) => ({ timestamp: at, message_preview: `message ${at}`, resolved: false, ...more })
const previews = (home) => readFeedbackEntries(home).map(({ preview }) => preview)

test('a line that a hook appends during a rewrite is kept, and so is one that cannot be read', () => {
  const { dataDir: home } = createTestApp().app
  appendFeedback(home, row(1))
  appendLine(join(home, 'feedback.jsonl'), '{"torn')
  rewriteFeedback(home, (lines) => {
    appendFeedback(home, row(2))
    return lines
  })
  expect(previews(home)).toEqual(['message 1', 'message 2'])
  expect(readFileSync(join(home, 'feedback.jsonl'), 'utf8')).toContain('{"torn\n')
})

test('a rewrite that was killed half way loses and doubles nothing', () => {
  const { dataDir: home } = createTestApp().app
  for (const at of [1, 2]) appendFeedback(home, row(at))
  renameSync(join(home, 'feedback.jsonl'), join(home, 'feedback.1.jsonl'))
  appendFeedback(home, row(1, { resolved: true }))
  const expected = [{ resolved: true }, { resolved: false }]
  expect(readFeedbackEntries(home)).toMatchObject(expected)
  rewriteFeedback(home, (lines) => lines)
  expect(readFeedbackEntries(home)).toMatchObject(expected)
})

test('past the limit, resolved entries go before open ones', () => {
  const { dataDir: home } = createTestApp().app
  const resolved = Array.from({ length: 3000 }, (_, index) =>
    row(index + 2, { resolved: true, note: 'x'.repeat(900) }),
  )
  rewriteFeedback(home, () => [row(1), ...resolved].map(lineOf))
  expect(statSync(join(home, 'feedback.jsonl')).size).toBeLessThanOrEqual(MAX_FEEDBACK_BYTES)
  expect(statSync(join(home, 'feedback.jsonl')).size).toBeGreaterThan(MAX_FEEDBACK_BYTES * 0.95)
  expect([previews(home)[0], previews(home).at(-1)]).toEqual(['message 1', 'message 3001'])
})

test('entries that follow a save as UTF-16 are read, and a rewrite makes the file whole again', () => {
  const { dataDir: home } = createTestApp().app
  appendFeedback(home, row(1))
  const file = join(home, 'feedback.jsonl')
  writeFileSync(file, Buffer.from(`\ufeff${readFileSync(file, 'utf8')}`, 'utf16le'))
  expect([2, 3].map((at) => appendFeedback(home, row(at)))).toEqual([true, true])
  expect(previews(home)).toEqual(['message 1', 'message 2', 'message 3'])
  rewriteFeedback(home, (lines) => lines)
  expect(readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse)).toEqual(
    [1, 2, 3].map((at) => row(at)),
  )
})
