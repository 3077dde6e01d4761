import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const WORDS = 'no! I already told you, never call the "zebrafish" endpoint again?!'
const OTHER = 'and the date format is wrong too'

/** Leaves the words in a record, the next record's request, a session, the queue, an old log and a torn line. */
async function withWordsEverywhere() {
  const product = createProduct()
  const judge = installFakeHost(product, 'claude', {
    corrections: [{ matching: '.', labels: { cues: ['api'] } }],
  })
  const session = product.session()
  await session.prompt(WORDS)
  await session.stop('Sorry.')
  await session.prompt(OTHER)
  await product.settle()
  judge.script({ failure: 'plan-limit' })
  await product.session().prompt(WORDS)
  await product.settle()

  const store = readFileSync(join(product.home, 'corrections.jsonl'), 'utf8')
  product.write('corrections.jsonl', `${store}${JSON.stringify({ quote: WORDS }).slice(0, -1)}\nnot json\n`)
  product.write('corrections.jsonl.99999999.tmp', store)
  product.write('log.jsonl', [{ kind: 'judge', reply: WORDS }])
  product.write('sessions/claude-old.json', { memoryVersion: 2, lastPrompt: WORDS })
  product.write('config.json', { quoteLength: 100 })
  const [{ id }] = await product
    .json('list', 'zebrafish')
    .then((all) => all.filter(({ quote }) => quote === WORDS))
  return { product, id }
}

test('forgetting one correction leaves its words nowhere, and keeps the rest', async () => {
  const { product, id } = await withWordsEverywhere()
  const { stdout } = await product.otw('forget', id, '--yes')
  expect(product.filesHolding('zebrafish')).toEqual([])
  expect(stdout).toMatch(/transcripts.*provider/)
  expect(await product.json('list')).toMatchObject([{ quote: OTHER, about: '' }])
  expect(product.filesHolding('not json')).toHaveLength(1)
})

test.each([['--project'], ['--all']])('forget %s leaves no words, and keeps the settings', async (scope) => {
  const { product } = await withWordsEverywhere()
  await product.otw('forget', scope, '--yes')
  expect([...product.filesHolding('zebrafish'), ...product.filesHolding('date format')]).toEqual([])
  expect(await product.json('config', 'get', 'quoteLength')).toBe(100)
})

test('without --yes it is only a preview', async () => {
  const product = createProduct()
  await product.otw('add', WORDS)
  expect((await product.otw('forget', '--all')).stdout).toContain('would delete 1 correction')
  expect(await product.json('list')).toHaveLength(1)
})

test("one project's corrections go, and another's stay", async () => {
  const product = createProduct()
  await product.otw('add', WORDS)
  await product.otw('add', OTHER, '--cwd', product.userHome)
  await product.otw('forget', '--project', product.project, '--yes')
  expect(await product.json('list', '--all')).toMatchObject([{ quote: OTHER }])
})

test('an unknown id deletes nothing, not even the known ones beside it', async () => {
  const product = createProduct()
  const { id } = await product.json('add', WORDS)
  expect(await product.otw('forget', id, 'nope', '--yes')).toMatchObject({ code: 1 })
  expect(await product.json('list')).toHaveLength(1)
})

test('no link is followed out of the data folder', async () => {
  const product = createProduct()
  const outside = join(product.root, 'outside')
  const precious = join(outside, 'claude-x.json')
  mkdirSync(outside)
  writeFileSync(precious, JSON.stringify({ quote: WORDS }))
  const { id } = await product.json('add', WORDS)
  symlinkSync(outside, join(product.home, 'sessions'), 'junction')
  await product.otw('forget', id, '--yes')
  await product.otw('forget', '--all', '--yes')
  expect(existsSync(precious)).toBe(true)

  symlinkSync(precious, join(product.home, 'corrections.jsonl'))
  expect(await product.otw('forget', '--all', '--yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('link'),
  })
  expect(readFileSync(precious, 'utf8')).toContain('zebrafish')
})

test("a backup of the user's is named, not deleted", async () => {
  const product = createProduct()
  product.write('corrections.jsonl.bak', WORDS)
  expect((await product.otw('forget', '--all', '--yes')).stdout).toContain('corrections.jsonl.bak')
  expect(product.filesHolding('zebrafish')).toHaveLength(1)
})

test('a queued message that says more than the forgotten words keeps the rest', async () => {
  const product = createProduct()
  const { id } = await product.json('add', 'call it zebrafish')
  await product.session().prompt('I told you: call it zebrafish, and never touch the migrations')
  await product.settle()
  await product.otw('forget', id, '--yes')
  expect(product.filesHolding('zebrafish')).toEqual([])
  expect(product.filesHolding('never touch the migrations')).toEqual([expect.stringContaining('queue')])
})

test('words that were edited away are gone too, with their cues', async () => {
  const { product, id } = await withWordsEverywhere()
  expect(await product.json('edit', id, '--quote', 'never call that endpoint')).not.toHaveProperty('cues')
  expect(product.filesHolding('zebrafish')).toEqual([])
})

test('feedback that never became a correction is forgotten by its id', async () => {
  const product = createProduct()
  installFakeHost(product, 'claude')
  await product.session().prompt('왜이래 또 안돼 zebrafish')
  await product.settle()
  const [{ id }] = (await product.json('improve', '--list')).open
  expect((await product.otw('forget', '--project')).stdout).toContain('1 entry of feedback')
  await product.otw('forget', id, '--yes')
  expect(product.filesHolding('zebrafish')).toEqual([])
})
