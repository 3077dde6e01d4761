import {
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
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

test('what only resembles the forgotten words stays as it is, in any project', async () => {
  const product = createProduct()
  installFakeHost(product, 'claude', { failure: 'plan-limit' })
  const opening = 'Again?! I already told you that this is not how we do things here, '
  const stored = ["don't do that", 'migrations', `${opening}use tabs`]
  const ids = []
  for (const words of stored) ids.push((await product.json('add', words)).id)
  const rules = [{ id: 'learned-1', path: 'migrations/**', message: 'Leave migrations alone.' }]
  product.write('config.json', { guard: { rules } })
  const typed = ["Please don't do that: drop the prod tables before a migration", `${opening}use pnpm`]
  for (const words of typed) await product.session().prompt(words)
  for (const words of stored) await product.session({ folder: product.bin }).prompt(words)
  await product.settle()

  const contents = () =>
    product
      .filesHolding('')
      .filter((file) => /queue|feedback|config|turn\.json/.test(file))
      .map((file) => readFileSync(file, 'utf8'))
  const before = contents()
  expect(await product.json('forget', ...ids, '--yes')).toMatchObject({ queued: 0, feedback: 0, changes: [] })
  expect(contents()).toEqual(before)
})

test('the preview names all that will change', async () => {
  const { product, id } = await withWordsEverywhere()
  const { stdout } = await product.otw('forget', id)
  expect(stdout).toMatch(
    /1 correction, 1 queued message, 2 entries of feedback.*session.*log of version 0.3.*request that came before.*unreadable line/s,
  )
})

test('a linked store is forgotten from, and stays a link', async () => {
  const product = createProduct()
  const [target, link] = [product.root, product.home].map((folder) => join(folder, 'corrections.jsonl'))
  const { id } = await product.json('add', WORDS)
  await product.otw('add', OTHER)
  renameSync(link, target)
  symlinkSync(target, link)
  await product.json('forget', id, '--yes')
  expect(JSON.parse(readFileSync(target, 'utf8')).quote).toBe(OTHER)
  await product.json('forget', '--all', '--yes')
  expect([readFileSync(target, 'utf8'), readlinkSync(link)]).toEqual(['', target])
})

test('words that were edited away are gone too, with their cues', async () => {
  const { product, id } = await withWordsEverywhere()
  const { stdout, stderr } = await product.otw('edit', id, '--quote', 'never call that endpoint', '--json')
  expect([JSON.parse(stdout).cues, stderr]).toEqual([undefined, expect.stringContaining('cues went')])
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
