import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const EVERYTHING = { corrections: [{ matching: '.', labels: { cues: ['anything'] } }] }

function setUp() {
  const product = createProduct({ spawned: true })
  installFakeHost(product, 'claude', EVERYTHING)
  const quotes = async () => {
    await product.settle()
    return (await product.json('list', '--all')).map(({ quote }) => quote).sort()
  }
  /** Runs `source` first in each process of ours that starts from now on. Returns how to stop that. */
  const preload = (source) => {
    const file = join(product.root, 'preload.mjs')
    writeFileSync(file, source)
    product.env.NODE_OPTIONS = `--import=${pathToFileURL(file)}`
    return () => delete product.env.NODE_OPTIONS
  }
  return { product, quotes, preload }
}

describe('a data folder that takes no writes', () => {
  test.each(['ENOSPC', 'EROFS'])(
    '%s: the turn goes on, the cause is named, and nothing is lost',
    async (code) => {
      const { product, quotes, preload } = setUp()
      await product.otw('add', 'install packages with pnpm')
      const mend = preload(`
      import fs from 'node:fs'
      const write = fs.writeFileSync
      fs.writeFileSync = (file, content) => {
        write(file, content.slice(0, 10))
        throw Object.assign(new Error('${code}: the disk takes no more'), { code: '${code}' })
      }`)

      const session = product.session()
      const { notice, block, context } = await session.prompt(
        'install the lodash package, and not the old one',
      )
      expect({ block, notice }).toEqual({ block: '', notice: expect.stringContaining(code) })
      expect(context).toContain('install packages with pnpm')
      expect((await session.tool('Bash', { command: 'git push --force' })).block).toContain('force')
      expect(await product.otw('add', 'lost?')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(code),
      })

      mend()
      await session.prompt('no, the next one is wrong too')
      expect(await quotes()).toEqual(['install packages with pnpm', 'no, the next one is wrong too'])
    },
  )

  test.skipIf(process.platform === 'win32' || process.getuid() === 0)('by its permissions', async () => {
    const { product } = setUp()
    product.write('config.json', {})
    chmodSync(product.home, 0o500)
    const { notice } = await product.session().prompt('that is wrong')
    chmodSync(product.home, 0o700)
    expect(notice).toContain('EACCES')
  })
})

test('a data folder that is deleted mid-session starts afresh', async () => {
  const { product, quotes } = setUp()
  const session = product.session()
  await session.prompt('the first thing is wrong')
  await product.settle()
  rmSync(product.home, { recursive: true })
  expect(await session.stop('Sorry.')).toEqual({ context: '', notice: '', block: '' })
  await session.prompt('the second thing is wrong')
  expect(await quotes()).toEqual(['the second thing is wrong'])
})

test.each([
  ['ahead', 400],
  ['back', -400],
])('a clock that jumped %s leaves no record unseen and no wait unended', async (_, days) => {
  const { product, quotes, preload } = setUp()
  const mend = preload(`const now = Date.now; Date.now = () => now() + ${days} * 86400000`)
  await product.otw('add', 'install packages with pnpm', '--cues', 'install')
  installFakeHost(product, 'claude', { failure: 'plan-limit' })
  await product.session().prompt('the date is wrong')
  await product.settle()

  mend()
  installFakeHost(product, 'claude', EVERYTHING)
  expect(await quotes()).toEqual(['install packages with pnpm', 'the date is wrong'])
  const headless = product.session({ headless: true })
  expect((await headless.prompt('install lodash')).context).toContain('with pnpm')
})

test('a 5 MB prompt is answered in a small heap, and its end is kept', async () => {
  const { product } = setUp()
  const ending = 'never paste that log into the commit message'
  installFakeHost(product, 'claude', { corrections: [{ matching: '.', labels: { point: ending } }] })
  product.env.NODE_OPTIONS = '--max-old-space-size=256'
  await product.otw('add', 'install packages with pnpm', '--cues', 'install')
  const { notice } = await product.session().prompt(`${'token=a1 at x (y.js:1)\n'.repeat(230_000)}${ending}`)
  expect(notice).toBe('')
  await product.settle()
  expect(await product.json('list', 'paste')).toMatchObject([{ point: ending }])
  expect(readFileSync(join(product.home, 'corrections.jsonl')).length).toBeLessThan(10_000)
})
