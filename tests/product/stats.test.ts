import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectAt } from '../../src/store/project.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'

test('a new user is told when counting starts, and nothing is written', async () => {
  const product = createProduct()
  expect((await product.otw('stats')).stdout).toContain('Counting starts with your next prompt')
  expect(await product.json('stats')).toMatchObject({ since: null, total: { per100: null }, weeks: [] })
  expect(existsSync(product.home)).toBe(false)
})

test('what the hooks did is counted, from a log that holds no typed text', async () => {
  const product = createProduct()
  product.write('config.json', { judge: { mode: 'offline' } })
  await product.otw('add', 'Write commit messages in the imperative')
  const session = product.session()
  const { context } = await session.prompt('write the commit message for the zebra work')
  const { block } = await session.tool('Bash', { command: 'git push --force origin zebra' })
  await product.settle()

  expect(await product.json('stats')).toMatchObject({
    total: { prompts: 1, corrections: 0, per100: 0 },
    notCounted: { notLive: 1 },
    corrections: [{ quote: 'Write commit messages in the imperative', shown: 1, saidAgain: 0 }],
    recall: { quotesShown: 1, charactersInjected: context.length + block.length },
    guard: { denials: 1, byRule: [{ id: 'git-push', count: 1 }] },
  })
  expect(readFileSync(join(product.home, 'activity.jsonl'), 'utf8')).not.toMatch(/zebra|imperative/)
})

function productWithRepeats() {
  const product = createProduct()
  const { key: project, folder } = projectAt(product.project)
  const at = Date.now() - 100
  const quote = 'use pnpm \u001b[2J'
  const said = [1, 3, 4].map((offset) =>
    aCorrection({ quote, project, folder, at: at + offset, kind: 'ignored' }),
  )
  product.write('corrections.jsonl', said)
  product.write('activity.jsonl', [
    ...Array.from({ length: 40 }, () => ({ at, project, kind: 'prompt' })),
    ...Array.from({ length: 10 }, () => ({ at, project: 'elsewhere', kind: 'prompt' })),
    { at: at + 2, project, kind: 'shown', ids: [said[0].id], where: 'start' },
  ])
  return product
}

test('the report gives sample sizes, candidates and its caveats', async () => {
  const { stdout } = await productWithRepeats().otw('stats')
  expect(stdout).toContain('3 corrections in 50 prompts: 6.0 per 100')
  expect(stdout).toMatch(/Still coming back\n.*shown 1 +said again 2 +use pnpm.*\n.* improve\n/)
  expect(stdout).toContain("a model's guess")
  expect(stdout).not.toContain('\u001b')
})

test.each([
  [
    'a learned rule',
    (id) => ({
      'config.json': { guard: { rules: [{ id: 'learned-a', program: 'npm', corrections: [id] }] } },
    }),
  ],
  [
    'a required check',
    (id, folder) => ({
      'required-checks.json': {
        checks: [{ id: 'c1', command: 'pnpm test', paths: [], folder, corrections: [id] }],
      },
    }),
  ],
  [
    'a built-in rule',
    (id, folder) => ({
      'improvements.json': {
        switchedOn: [{ folder, remedy: { kind: 'built-in', id: 'git-push' }, corrections: [id] }],
      },
    }),
  ],
])('improve is not recommended for what has %s', async (_, filesFor) => {
  const product = productWithRepeats()
  const [{ id }] = await product.json('list')
  for (const [name, content] of Object.entries(filesFor(id, product.project))) product.write(name, content)
  const { stdout } = await product.otw('stats')
  expect(stdout).toMatch(/use pnpm.*\(has a rule or check\)/)
  expect(stdout).not.toMatch(/ improve$/m)
})

test('nor for what was reversed', async () => {
  const product = productWithRepeats()
  const said = await product.json('list')
  const relates = { id: said[0].id, as: 'reverses' }
  product.write('corrections.jsonl', [
    ...said,
    aCorrection({ ...said[0], id: 'bun', quote: 'We moved to bun', at: Date.now(), relates }),
  ])
  expect(await product.json('stats')).toMatchObject({ candidates: [], comingBack: [{ settled: 'reversed' }] })
})

test('a week that the judge has not read is marked, and not shown as a clean one', async () => {
  const product = createProduct()
  await product.session().prompt('that footer looks off to me')
  await product.settle()
  const { stdout } = await product.otw('stats')
  expect(stdout).toContain('at least 0.0 per 100')
  expect(stdout).toMatch(/≥0\.0 .*incomplete: 1 not judged yet/)
})

test("one project's report has the judge's calls, which serve all projects", async () => {
  const product = createProduct()
  product.write('activity.jsonl', [
    { at: Date.now(), kind: 'judge-call', ok: true, tokens: 900 },
    { at: Date.now(), kind: 'prompt', project: projectAt(product.project).key },
  ])
  expect((await product.otw('stats', '--cwd', '.')).stdout).toContain('1 call, 900 tokens, for all projects')
})

test('--cwd counts one project, and an ignored one is not reported', async () => {
  const product = productWithRepeats()
  expect((await product.json('stats', '--cwd', '.')).total).toEqual({
    prompts: 40,
    corrections: 3,
    per100: 7.5,
  })
  product.write('config.json', { ignore: [product.project] })
  expect(await product.json('stats')).toMatchObject({
    total: { prompts: 10, corrections: 0 },
    corrections: [],
  })
})
