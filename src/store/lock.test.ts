import { spawnSync } from 'node:child_process'
import { rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { rewriteStore } from './corrections-writer.ts'
import { listFolder } from './files.ts'
import { acquireLock, isLocked, withStoreLock } from './lock.ts'
import { createOnce } from './write-file.ts'

test('holders take turns', async () => {
  const { dataDir: home } = createTestApp().app
  let holders = 0
  const hold = () =>
    withStoreLock({ dataDir: home }, async () => {
      const seen = ++holders
      await new Promise((resolve) => setTimeout(resolve, 2))
      holders--
      return seen
    })
  expect(await Promise.all([hold(), hold(), hold(), hold()])).toEqual([1, 1, 1, 1])
  expect(isLocked(home, 'store')).toBe(false)
})

test('a live holder is not displaced', async () => {
  const { dataDir: home } = createTestApp().app
  await acquireLock(home, 'worker', 0)
  expect(await acquireLock(home, 'worker', 0)).toBeUndefined()
})

const sinceBoot = () => Number(process.hrtime.bigint() / 1_000_000n)

test.each([
  ['has died', () => `${spawnSync(process.execPath, ['-e', '0'], { env: {} }).pid}-${sinceBoot()}`],
  ['took it before a reboot, and whose pid is in use again', () => `${process.pid}-${sinceBoot() + 1e9}`],
])('the lock of a holder that %s is taken over', async (_, name) => {
  const { dataDir: home } = createTestApp().app
  const folder = join(home, 'locks', 'store')
  createOnce(join(folder, name()))
  const release = await acquireLock(home, 'store', 0)
  release()
  expect(listFolder(folder)).toEqual([])
})

test('a holder whose process cannot be seen from here keeps the lock for as long as it renews it', async () => {
  const { dataDir: home } = createTestApp().app
  const foreign = join(home, 'locks', 'store', '99999999-1-elsewhere-1')
  createOnce(foreign)
  expect(await acquireLock(home, 'store', 0)).toBeUndefined()
  const longAgo = new Date(Date.now() - 20_000)
  utimesSync(foreign, longAgo, longAgo)
  expect(await acquireLock(home, 'store', 0)).toBeDefined()
})

test('a holder that has been taken over writes nothing', async () => {
  const { dataDir: home } = createTestApp().app
  const writing = withStoreLock({ dataDir: home }, () =>
    rewriteStore(home, (store) => {
      store.add({ quote: 'late' })
      rmSync(join(home, 'locks'), { recursive: true })
    }),
  )
  await expect(writing).rejects.toThrow('another took over')
  expect(listFolder(home)).toEqual([])
})
