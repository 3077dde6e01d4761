import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { createOnce, listFolder } from './files.ts'
import { acquireLock, isLocked, withStoreLock } from './lock.ts'

test('holders take turns', async () => {
  const { home } = createTestApp().app
  let holders = 0
  const hold = () =>
    withStoreLock(home, async () => {
      const seen = ++holders
      await new Promise((resolve) => setTimeout(resolve, 2))
      holders--
      return seen
    })
  expect(await Promise.all([hold(), hold(), hold(), hold()])).toEqual([1, 1, 1, 1])
  expect(isLocked(home, 'store')).toBe(false)
})

test('a live holder is not displaced', async () => {
  const { home } = createTestApp().app
  await acquireLock(home, 'worker', 0)
  expect(await acquireLock(home, 'worker', 0)).toBeUndefined()
})

const sinceBoot = () => Number(process.hrtime.bigint() / 1_000_000n)

test.each([
  ['has died', () => `${spawnSync(process.execPath, ['-e', '0'], { env: {} }).pid}-${sinceBoot()}`],
  ['took it before a reboot, and whose pid is in use again', () => `${process.pid}-${sinceBoot() + 1e9}`],
])('the lock of a holder that %s is taken over', async (_, name) => {
  const { home } = createTestApp().app
  const folder = join(home, 'locks', 'store')
  createOnce(join(folder, name()))
  const release = await acquireLock(home, 'store', 0)
  release()
  expect(listFolder(folder)).toEqual([])
})
