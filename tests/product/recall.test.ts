import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BUNDLED_SETS, readRecallSet } from '../../bench/recall-sets.ts'
import { projectAt } from '../../src/store/project.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'
import { makeWorktree } from '../support/worktrees.ts'

const PNPM = 'use pnpm, never npm'
const BRIEF = 'keep answers to three sentences'

function productWith(rows, config = {}) {
  const product = createProduct()
  const store = (records) =>
    product.write(
      'corrections.jsonl',
      records.map(({ folder = product.project, ...row }) =>
        aCorrection({ ...row, project: projectAt(folder).key }),
      ),
    )
  product.write('config.json', { capture: false, routing: false, ...config })
  store(rows)
  return { ...product, store, index: join(product.home, 'index.bin') }
}

test.each(['claude', 'codex'])(
  '%s is shown a quote once per context, and only in its project',
  async (host) => {
    const product = productWith([{ quote: PNPM }, { quote: 'no emoji in commits', global: true }], {
      briefingLength: 0,
    })
    const session = product.session({ host })
    expect((await session.prompt('install lodash')).context).toContain(PNPM)
    expect((await session.prompt('install zod')).context).toBe('')
    await session.start('compact')
    expect((await session.prompt('/deps install zod')).context).toContain(PNPM)

    const elsewhere = product.session({ host, folder: product.bin })
    const { context } = await elsewhere.prompt('install lodash and commit')
    expect(context).toContain('no emoji')
    expect(context).not.toContain(PNPM)
  },
)

test('with briefingLength 0, standing quotes alone come at the start, after compaction and to a subagent', async () => {
  const session = productWith([{ quote: BRIEF, standing: true }, { quote: PNPM }], {
    briefingLength: 0,
  }).session()
  const { context } = await session.start()
  expect([context.includes(BRIEF), context.includes(PNPM)]).toEqual([true, false])
  expect((await session.start('resume')).context).not.toContain(BRIEF)
  expect((await session.prompt('shorten these answers and sentences')).context).toBe('')
  expect((await session.hook('SubagentStart', { agent_id: 'a1' })).context).toContain(BRIEF)
  expect((await session.start('compact')).context).toContain(BRIEF)
})

test('fifty prompts against twelve records inject under 5,000 characters', { timeout: 60_000 }, async () => {
  const records = readRecallSet(BUNDLED_SETS[0])
    .corrections.filter(({ standing }) => !standing)
    .slice(0, 12)
  const session = productWith(records).session()
  const blocks = []
  for (let turn = 0; turn < 50; turn++) blocks.push((await session.prompt(records[turn % 12].about)).context)
  expect(blocks.join('').length).toBeLessThan(5000)
  expect(blocks[12]).toBe('')
  expect(blocks[48]).toContain(records[0].quote)
})

test('a damaged index is rebuilt, and a quote deleted by hand is not shown', async () => {
  const product = productWith([{ quote: PNPM }])
  await product.settle()
  const sound = readFileSync(product.index)
  writeFileSync(product.index, Buffer.from(sound).fill(7, 32))
  expect((await product.session().prompt('install zod')).context).toContain(PNPM)
  await product.settle()
  expect(readFileSync(product.index)).toEqual(sound)

  product.store([{ quote: 'no emoji in commits' }])
  expect((await product.session().prompt('install zod')).context).toBe('')
  await product.settle()
})

test('with no index, a small share of a large store is recalled at once and a large one at the next prompt', async () => {
  const product = productWith([])
  const filler = Array.from({ length: 500 }, (_, n) => ({
    quote: `rule${n}`,
    sessionId: 'x'.repeat(4000),
    folder: product.bin,
  }))
  const rows = [{ quote: PNPM }, ...filler, { quote: BRIEF, standing: true, folder: product.bin }]
  product.store(rows)
  expect((await product.session().prompt('install zod')).context).toContain(PNPM)
  await product.settle()

  rmSync(product.index)
  const session = product.session({ folder: product.bin })
  expect((await session.start()).context).not.toContain(BRIEF)
  await product.settle()
  expect((await session.prompt('hello')).context).toContain(BRIEF)
})

test('under scope "directory" a sibling worktree is named once, and by default its old records are recalled', async () => {
  const product = productWith([{ quote: PNPM }], { scope: 'directory' })
  const worktree = makeWorktree(product.project, join(product.userHome, 'shop-fix'))
  product.store([{ quote: PNPM, folder: worktree }])

  expect((await product.session().start()).notice).toContain('config set scope repository')
  expect((await product.session().start()).notice).toBe('')
  expect(await product.json('explain', 'install zod')).toMatchObject({
    picks: [],
    leftOut: { inRepository: 1 },
  })
  product.write('config.json', { capture: false })
  expect((await product.session().prompt('install zod')).context).toContain(PNPM)
  await product.settle()
})

test('a commit is sent back once with its quote, and an edit gets its quote as context', async () => {
  const product = productWith([
    { quote: 'no emoji in commits', commands: ['git commit'] },
    { quote: 'never edit an applied migration', paths: ['migrations/**'] },
  ])
  await product.settle()
  const session = product.session()
  const commit = () => session.tool('Bash', { command: 'git commit -m "fix"' })
  expect((await commit()).block).toContain('no emoji in commits')
  expect(await commit()).toMatchObject({ block: '', context: '' })
  const edit = await session.tool('Edit', { file_path: join(product.project, 'migrations', '1.sql') })
  expect(edit).toMatchObject({ block: '', context: expect.stringContaining('applied migration') })
})

test('explain writes nothing, and gives the block of the hook with the words that matched', async () => {
  const product = productWith([{ quote: PNPM }, { quote: 'pnpm is stuck, skip it today', durable: false }], {
    notify: 'all',
  })
  const before = readdirSync(product.home)
  const { picks, nearMisses, block } = await product.json('explain', 'install lodash')
  expect(readdirSync(product.home)).toEqual(before)
  expect(picks).toMatchObject([{ quote: PNPM, matched: ['install'] }])
  expect(nearMisses).toMatchObject([{ reason: 'one-task' }])
  expect((await product.otw('explain', 'install lodash')).stdout).toContain('matched: install')
  expect(await product.session().prompt('install lodash')).toMatchObject({
    context: block,
    notice: expect.stringContaining(picks[0].id),
  })
  await product.settle()
  expect(existsSync(product.index)).toBe(true)
})

test('a 5 MB prompt is answered', async () => {
  const session = productWith([{ quote: PNPM }]).session()
  expect((await session.prompt(`install lodash\n${'x'.repeat(5_000_000)}`)).context).toContain(PNPM)
})
