import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { fakeClone } from '../support/machines.ts'
import { createProduct } from '../support/product.ts'

const PNPM = 'no, use pnpm here, never npm'
const INVOICES = 'Round invoices only at the end'

describe.each([
  ['claude', '/otw'],
  ['codex', '$off-the-wall:otw'],
  ['codex', 'otw'],
])('on %s, %s', (host, opening) => {
  async function setUp() {
    const product = createProduct()
    const judge = installFakeHost(product, host, {
      corrections: [{ matching: 'pnpm', labels: { durable: true } }],
    })
    await product.otw('add', INVOICES, '--cues', 'money')
    const session = product.session({ host })
    await session.start()
    await session.prompt(PNPM)
    await product.settle()
    const type = async (words) => (await session.prompt(`${opening} ${words}`)).block
    return { product, judge, session, type, list: () => product.json('list') }
  }

  test('list, status and why answer with no model call', async () => {
    const { product, judge, type } = await setUp()
    const calls = judge.calls().length
    expect(await type('list')).toMatch(/2 corrections here.*use pnpm.*Round invoices/s)
    expect(await type('status')).toMatch(/is running.*2 corrections here.*given 2, about \d+ tokens/s)
    const why = await type('why')
    expect(why).toMatch(/In the briefing:\n.*Round invoices/)
    expect(why).not.toContain('pnpm')
    expect((await product.session({ host }).prompt('otw why')).block).toContain('none of your corrections')
    await product.settle()
    expect(judge.calls()).toHaveLength(calls)
  })

  test('with no id the latest is meant, and a second undo takes nothing', async () => {
    const { type, list } = await setUp()
    expect(await type('global')).toMatch(/^✓ .*use pnpm.*all your projects/)
    await type('pin')
    expect(await list()).toMatchObject([
      { global: true, pinned: true },
      { global: false, pinned: false },
    ])
    await type('once')
    expect(await list()).toMatchObject([{ durable: false, global: false, pinned: false }, { durable: true }])

    expect(await type('undo')).toMatch(/^✓ otw forgot .*use pnpm/)
    expect(await type('undo')).toContain('no latest correction')
    expect(await list()).toMatchObject([{ quote: INVOICES }])
  })
})

test('/remember takes --global as a flag', async () => {
  const product = createProduct()
  await product.session().prompt('/remember --global answer in Korean')
  expect(await product.json('list')).toMatchObject([{ quote: 'answer in Korean', global: true }])
})

test('a near miss of the slash form gets the usage, and a sentence goes to the agent', async () => {
  const session = createProduct().session()
  expect((await session.prompt('/otw lsit')).block).toMatch(/^Usage: /)
  expect((await session.prompt('otw status looks wrong to me')).block).toBe('')
})

test('a correction is shared, read by a teammate, and only then accepted', async () => {
  const [mina, jun] = [createProduct(), createProduct()]
  for (const { project } of [mina, jun]) fakeClone(project)
  const author = mina.session()
  await author.prompt(`/remember ${INVOICES}`)
  expect((await author.prompt('/otw share')).block).toMatch(/^✓ Wrote .*"quote": "Round invoices/s)
  cpSync(join(mina.project, '.otw'), join(jun.project, '.otw'), { recursive: true })
  await author.prompt('/otw unshare')
  expect(existsSync(join(mina.project, '.otw'))).toBe(false)

  const teammate = jun.session()
  expect((await teammate.prompt('/otw accept all')).block).toMatch(/waits:\n.*Round invoices/)
  expect((await jun.session().start()).context).not.toContain(INVOICES)
  expect((await teammate.prompt('/otw accept all')).block).toMatch(/^✓ 1 shared correction accepted/)
  const later = jun.session()
  expect((await later.start()).context).toContain(INVOICES)
  expect((await later.prompt('/otw why')).block).toMatch(/From your team:\n.*Round invoices/)
})

test('apply takes several codes, and goes on after a wrong one', async () => {
  const { block } = await createProduct().session().prompt('/otw apply ab12cd34 ef56gh78')
  expect(block).toMatch(/^ab12cd34 failed: .*\nef56gh78 failed: /)
})
