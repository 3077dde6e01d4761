import { existsSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { DAY } from '../core/time.ts'
import { appendToLog, readLog } from './bounded-log.ts'
import { firstTime, MAX_SESSIONS, sessionNames, sessionsFolder } from './sessions.ts'
import { removeExpired } from './upkeep.ts'
import { createOnce } from './write-file.ts'

function startSession(home, session, at) {
  firstTime(home, { host: { name: 'claude' }, session }, 'session', 'started')
  utimesSync(join(sessionsFolder(home), `claude-${session}`), new Date(at), new Date(at))
}

test('sessions expire after thirty days, and the oldest go past the limit', () => {
  const { dataDir: home } = createTestApp().app
  const now = Date.now()
  startSession(home, 'stale', now - 31 * DAY)
  startSession(home, 'fresh', now)
  removeExpired(home, now)
  expect(sessionNames(home)).toEqual(['claude-fresh'])

  for (let index = 0; index < MAX_SESSIONS; index++) startSession(home, `s${index}`, now - DAY)
  removeExpired(home, now)
  expect(sessionNames(home).length).toBeLessThan(MAX_SESSIONS)
  expect(sessionNames(home)).toContain('claude-fresh')
})

test("a dead process's temporary file goes, and a live one's stays", () => {
  const { dataDir: home } = createTestApp().app
  const files = [99_999_999, process.pid].map((pid) => join(home, `corrections.jsonl.${pid}.tmp`))
  for (const file of files) createOnce(file)
  removeExpired(home, Date.now())
  expect(files.map(existsSync)).toEqual([false, true])
})

test('a log keeps its newest entries within its bound', () => {
  const file = join(createTestApp().app.dataDir, 'test.jsonl')
  for (let index = 0; index < 500; index++) appendToLog(file, { index }, 200)
  const entries = readLog(file)
  expect(entries.length).toBeLessThan(40)
  expect(entries.at(-1)).toEqual({ index: 499 })
})
