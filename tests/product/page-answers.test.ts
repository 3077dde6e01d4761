import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filterRows } from '../../src/app/corrections/correction-table.ts'
import { projectAt } from '../../src/store/project.ts'
import { pageOperations } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'

function productWith(records, config = {}) {
  const product = createProduct()
  const { key: project, folder } = projectAt(product.project)
  const stored = records.map((fields, index) => ({
    v: 1,
    ...aCorrection({ id: `c${index}`, at: Date.UTC(2026, 2, 1 + index), project, folder, ...fields }),
  }))
  product.write('corrections.jsonl', stored)
  product.write('config.json', { judge: { mode: 'offline' }, ...config })
  return { product, ask: pageOperations(product) }
}

describe('why a correction is not shown', () => {
  const quote = 'Prices are whole cents in the checkout'
  const reversal = { quote: 'Decimal amounts are fine now', relates: { id: 'c0', as: 'reverses' } }
  const filler = Array.from({ length: 9 }, (_, index) => ({
    quote: `Keep service${index} ${'out of the build '.repeat(9)}`,
    standing: true,
  }))

  test.each([
    [{ barred: 'off' }, [{ quote }], { recall: false }],
    [{ barred: 'quarantined' }, [{ quote, origin: 'agent' }]],
    [{ barred: 'elsewhere' }, [{ quote, project: `cwd:${'1'.repeat(64)}` }]],
    [{ barred: 'vague' }, [{ quote, vague: true }]],
    [{ barred: 'says-little' }, [{ quote: 'no, not that one' }]],
    [{ atStart: 'given', atPrompt: 'no-match' }, [{ quote }]],
    [{ atStart: 'given-as-repeat', others: [{ id: 'c1' }] }, [{ quote }, { quote }]],
    [{ atStart: 'reversed', others: [{ id: 'c1' }] }, [{ quote }, reversal]],
    [{ atStart: 'guess' }, [{ quote, judge: 'offline' }]],
    [{ atStart: 'one-task' }, [{ quote, durable: false, kind: 'wrong' }]],
    [
      { atStart: 'no-room' },
      [{ quote: `${quote} ${'and never floats '.repeat(20)}` }, ...filler],
      { briefingLength: 1500 },
    ],
    [{ atStart: 'standing-only' }, [{ quote }], { briefingLength: 0 }],
  ])('%j agrees with the hook', async (why, records, config) => {
    const { product, ask } = productWith(records, config)
    expect(await ask('why', { id: 'c0', prompt: 'rename the footer' })).toMatchObject(why)
    const { context } = await product.session().start()
    expect(context.includes(records[0].quote.slice(0, 30))).toBe(why.atStart?.startsWith('given') === true)
  })

  test.each([
    ['given', 'show the checkout prices in cents'],
    ['weak', 'what is a refund?'],
  ])('with a prompt: %s', async (atPrompt, prompt) => {
    const { product, ask } = productWith([{ quote }], { briefingLength: 0 })
    expect(await ask('why', { id: 'c0', prompt })).toMatchObject({ atPrompt, score: expect.any(Number) })
    expect((await product.session().prompt(prompt)).context.includes(quote)).toBe(atPrompt === 'given')
  })
})

test('the filter for shared corrections takes the rows that say so', () => {
  const rows = [aCorrection({ quote: 'mine' }), aCorrection({ quote: 'ours', shared: true })]
  expect(filterRows({}, { rows }, { marks: ['shared'] })).toEqual([rows[1]])
})

test('many are labelled at once, or none is', async () => {
  const { product, ask } = productWith([{ quote: 'one', durable: false }, { quote: 'two' }])
  await expect(ask('labelMany', { ids: ['c0', 'gone'], pinned: true })).rejects.toThrow('"gone"')
  await expect(ask('forgetMany', { ids: Array(501).fill('c0') })).rejects.toThrow('500 or fewer')
  await ask('labelMany', { ids: ['c0', 'c1'], global: true })
  const labels = { pinned: false, global: true, durable: true, edited: ['global', 'durable'] }
  expect(await product.json('list')).toMatchObject([labels, labels])
})

test('otw edit changes the request, the reach and the links, as the page does', async () => {
  const { product, ask } = productWith([{ quote: 'Use pnpm' }, { quote: 'Use bun', reach: 'personal' }])
  const reversed = async () => (await ask('corrections', { marks: ['reversed'] })).rows.map(({ id }) => id)
  const edited = await product.json(
    'edit',
    'c1',
    '--about',
    'add zod',
    '--reach',
    'project',
    '--reverses',
    'c0',
  )
  expect(edited).toMatchObject({ about: 'add zod', relates: { id: 'c0', as: 'reverses' } })
  expect(edited).not.toHaveProperty('reach')
  expect(await reversed()).toEqual(['c0'])
  await product.otw('edit', 'c1', '--reverses', '')
  expect(await reversed()).toEqual([])
  expect(await product.otw('edit', 'c0', '--repeats', 'c1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not earlier'),
  })
})

test("a host's checklist is marked where a send-back cuts it", async () => {
  const { product, ask } = productWith([], { review: { mode: 'always' } })
  const items = Array.from(
    { length: 14 },
    (_, index) => `- ${index} ${'long '.repeat(index === 0 ? 50 : 38)}`,
  )
  writeFileSync(
    join(product.project, 'AGENTS.md'),
    ['<!-- off-the-wall:checklist:start -->', ...items, '<!-- off-the-wall:checklist:end -->'].join('\n'),
  )
  const cuts = (await ask('review')).byHost[0].own.items.map(({ cut }) => cut)
  expect(cuts).toEqual(['shortened', ...Array(10).fill(undefined), ...Array(3).fill('left-out')])
})
