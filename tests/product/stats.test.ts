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
  await session.tool('Bash', { command: 'git push --force origin zebra' })
  await product.settle()

  expect(await product.json('stats')).toMatchObject({
    total: { prompts: 1, corrections: 0, per100: 0 },
    notCounted: { notLive: 1 },
    corrections: [{ quote: 'Write commit messages in the imperative', shown: 1, saidAgain: 0 }],
    recall: { quotesShown: 1, charactersInjected: context.length },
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
  expect(stdout).toMatch(/candidates for .* improve\n.*shown 1 +said again 2 +use pnpm/)
  expect(stdout).toContain("a model's guess")
  expect(stdout).not.toContain('\u001b')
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
