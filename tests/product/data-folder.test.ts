import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { queuedNames, readQueued, writeQueued } from '../../src/store/queue.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const EVERYTHING = { corrections: [{ matching: '.', labels: { cues: ['anything'] } }] }
const doctorSays = async (product, id) =>
  JSON.parse((await product.otw('doctor', '--json')).stdout).checks.find((check) => check.id === id)

function withDanglingLink(name) {
  const product = createProduct()
  mkdirSync(product.home)
  symlinkSync(join(product.root, 'away', name), join(product.home, name))
  return { product, judge: installFakeHost(product, 'claude', EVERYTHING) }
}

test('a config whose link leads nowhere is invalid, so nothing is sent', async () => {
  const { product, judge } = withDanglingLink('config.json')
  expect((await product.session().prompt('no, that is wrong')).notice).toContain('which is not there')
  await product.settle()
  expect(judge.calls()).toEqual([])
  expect(await doctorSays(product, 'config')).toMatchObject({ status: 'failed' })
})

test('a store whose link leads nowhere is an error, and the message waits', async () => {
  const { product } = withDanglingLink('corrections.jsonl')
  expect((await product.session().prompt('no, that is wrong')).notice).toContain('which is not there')
  await product.settle()
  expect(await product.otw('add', 'use pnpm')).toMatchObject({ code: 1 })
  expect([
    lstatSync(join(product.home, 'corrections.jsonl')).isSymbolicLink(),
    queuedNames(product.home).length,
  ]).toEqual([true, 1])
  expect(await doctorSays(product, 'store')).toMatchObject({ status: 'failed' })
})

test.each([
  ['beside the section', { captrue: false }, {}],
  ['inside the section', {}, { protcet: [], preset: 'off' }],
])("a mistyped key %s leaves the user's own guards in force", async (_, beside, inside) => {
  const product = createProduct()
  product.write('config.json', { ...beside, guard: { ...inside, rules: [{ program: 'npm' }] } })
  const denied = async (command) => (await product.session().tool('Bash', { command })).block !== ''
  expect([await denied('npm install'), await denied('git push --force'), await denied('ls')]).toEqual([
    true,
    true,
    false,
  ])
})

test('a setting for an unknown host is a warning, and a mistyped judge.mode is not', async () => {
  const product = createProduct()
  product.write('config.json', { judge: { aider: 'small-1' }, models: { aider: { small: 'x' } } })
  expect(await doctorSays(product, 'config')).toMatchObject({
    status: 'warning',
    detail: expect.stringContaining('judge.aider'),
  })
  expect((await product.json('status')).switches.capture).toBe(true)
  product.write('config.json', { judge: { mod: 'offline' } })
  expect((await product.json('status')).switches.capture).toBe(false)
})

test('a session is told once of lines that cannot be read, and status of a conflicted copy', async () => {
  const product = createProduct()
  product.write('corrections.jsonl', JSON.stringify([await product.json('add', 'use pnpm')], null, 2))
  product.write("corrections (Dana's conflicted copy 2026-03-04).jsonl", '')
  const session = product.session()
  expect((await session.start()).notice).toContain('cannot read')
  expect((await session.prompt('install zod')).notice).toBe('')
  expect((await product.otw('status')).stdout).toContain('conflicted copy 2026-03-04).jsonl is a copy')
})

test('pinning and unpinning leave a correction as it was', async () => {
  const product = createProduct()
  const { id } = await product.json('add', 'leave the footer alone')
  await product.otw('edit', id, '--no-durable')
  await product.otw('edit', id, '--pin')
  expect(await product.json('edit', id, '--unpin')).toMatchObject({ durable: false })
})

test('a prompt that two installed copies hear is stored once', async () => {
  const product = createProduct()
  installFakeHost(product, 'claude', EVERYTHING)
  const session = product.session()
  await Promise.all([1, 2].map(() => session.promptMidTurn('no, use pnpm')))
  await product.settle()
  expect(await product.json('list')).toHaveLength(1)
})

test('a message that the judge always refuses is left to the offline detector', async () => {
  const product = createProduct()
  const judge = installFakeHost(product, 'claude', { text: 'I cannot help with that.' })
  await product.session().prompt('Always use pnpm here, never npm.')
  await product.settle()
  const [name] = queuedNames(product.home)
  writeQueued(product.home, name, { ...readQueued(product.home, name), failures: { count: 3, at: 0 } })
  const state = join(product.home, 'judge.json')
  writeFileSync(state, JSON.stringify({ ...JSON.parse(readFileSync(state, 'utf8')), errors: {} }))
  for (let run = 0; run < 5; run++) await product.settle()
  expect([queuedNames(product.home), await product.json('list')]).toMatchObject([[], [{ judge: 'offline' }]])
  const { length } = judge.calls()
  await product.settle()
  expect(judge.calls()).toHaveLength(length)
})
