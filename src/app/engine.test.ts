import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { hostNamed } from '../hosts/registry.ts'
import { acquireLock } from '../store/lock.ts'
import { steadyNow } from '../store/processes.ts'
import { queuedNames } from '../store/queue.ts'
import { handle } from './engine.ts'

function setUp(overrides) {
  const { app, machine } = createTestApp(overrides)
  const origin = { folder: machine.project, cwd: machine.project }
  const prompt = (session, text) =>
    handle(app, hostNamed('claude'), { ...origin, session, kind: 'prompt', text, sender: 'person' })
  return { app, prompt }
}

test('twenty calls in one process and one millisecond queue twenty messages', async () => {
  const { app, prompt } = setUp({ now: () => 1e12 })
  await Promise.all(Array.from({ length: 20 }, (_, n) => prompt(`s${n}`, `no, number ${n} is wrong`)))
  expect(queuedNames(app.dataDir)).toHaveLength(20)
})

test('a hook stops waiting for the lock at its deadline, and says so', async () => {
  const { app, prompt } = setUp({ deadline: steadyNow() })
  const release = await acquireLock(app.dataDir, 'store', 0)
  expect((await prompt('s', 'otw remember use pnpm')).block).toContain('another otw process is busy')
  release()
})
