import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { requireProject } from '../../src/app/projects.ts'
import { dataEntries } from '../../src/store/data-files.ts'
import { readMoves } from '../../src/store/places.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { fakeClone } from '../support/machines.ts'
import { createProduct } from '../support/product.ts'

// Each fixture is a data folder as a release left it. They are never regenerated: later releases must open them.

const SHOP = '/srv/shop'

function opening(fixture) {
  const product = createProduct()
  cpSync(new URL(`fixtures/${fixture}`, import.meta.url), product.home, { recursive: true })
  const stored = () => readFileSync(join(product.home, 'corrections.jsonl'), 'utf8')
  return { product, stored, session: product.session({ folder: SHOP }) }
}

describe('a data folder of version 0.3.1', () => {
  test('is recalled from as it is, with its settings', async () => {
    const { product, session, stored } = opening('version-0.3.1')
    const before = stored()
    expect((await session.prompt('install lodash with the package manager')).context).toContain(
      'use pnpm, never npm',
    )
    await product.settle()

    expect(await product.json('list', '--cwd', SHOP)).toMatchObject([
      { quote: '테스트 돌려보지도 않고 다 됐다고 하지 마', kind: 'unverified' },
      { quote: 'no, use pnpm, never npm' },
    ])
    expect(await product.json('status')).toMatchObject({
      records: { total: 5, recallable: 3, quarantined: 2, unreadableLines: [6] },
      switches: { routing: false },
    })
    expect(await product.json('config', 'get', 'judge.claude')).toBe('sonnet')
    expect(stored()).toBe(before)
  })

  test('gains a folder at a visit, and keeps its ids and every other line and field', async () => {
    const { product, session, stored } = opening('version-0.3.1')
    const before = stored().trimEnd().split('\n')
    const ids = (await product.json('list', '--all')).map(({ id }) => id)
    await session.start()
    await product.settle()

    const after = stored().trimEnd().split('\n')
    expect(after.slice(2)).toEqual(before.slice(2))
    expect(JSON.parse(after[0])).toMatchObject({ ...JSON.parse(before[0]), folder: SHOP })
    expect((await product.json('list', '--all')).map(({ id }) => id)).toEqual(ids)
  })

  test('is cleared by forget, old sessions and log included', async () => {
    const { product } = opening('version-0.3.1')
    await product.otw('forget', '--project', SHOP, '--yes')
    expect(product.filesHolding('never npm')).toEqual([])
    expect(await product.json('list', '--all')).toHaveLength(3)
  })
})

describe('a data folder of format 1', () => {
  test('opens whole', async () => {
    const { product, session } = opening('format-1')
    expect(await product.json('status')).toMatchObject({
      records: { total: 4, recallable: 4, global: 1, unreadableLines: [] },
      queue: 1,
    })
    expect((await session.start()).context).toContain('대답은 짧게 해')
    expect((await session.tool('Bash', { command: 'npm install zod' })).block).toContain(
      'use pnpm, never npm',
    )
    const { learned, open } = await product.json('improve', '--list', '--cwd', SHOP)
    expect(JSON.stringify(learned)).toContain('pnpm test:checkout')
    expect(open).toMatchObject([{ words: expect.stringContaining('why is this still broken') }])
    expect(JSON.stringify(await product.json('guard', 'log'))).toContain('git push --force')
  })

  test('has its queued message judged', async () => {
    const { product } = opening('format-1')
    installFakeHost(product, 'claude', { corrections: [{ matching: 'still broken' }] })
    await product.settle()
    expect(await product.json('list', 'broken', '--cwd', SHOP)).toHaveLength(1)
  })
})

describe('a data folder of version 0.5.0', () => {
  test('opens whole', async () => {
    const { product, session, stored } = opening('version-0.5.0')
    const before = stored()
    expect(dataEntries(product.home).filter(({ file }) => !file)).toEqual([])
    expect(await product.json('status')).toMatchObject({
      records: { total: 9, recallable: 9, global: 1, unreadableLines: [] },
      queue: 1,
      sync: { machines: [{ name: 'laptop' }, { name: 'desktop' }] },
    })
    expect(await product.json('config', 'get', 'briefingLength')).toBe(6000)
    expect(readMoves(product.home)('/srv/notes')).toBe('/srv/wiki')
    expect(await product.json('improve', '--list', '--cwd', SHOP)).toMatchObject({
      learned: [{ kind: 'rule' }, { kind: 'rule' }, { kind: 'check' }],
      proposals: [{ remedy: { content: ['as any'] } }],
    })
    expect((await product.json('review', '--days', '0')).sendBacks).toMatchObject([
      { message: 'All tests pass.', findings: [{ id: 'false-pass' }, { id: 'required-check' }] },
    ])
    expect(await product.json('guard', 'log')).toMatchObject([{ call: 'git push --force' }])
    expect(stored()).toBe(before)

    const { context } = await session.start()
    expect(context).toMatch(/대답은 짧게 해.*with dots.*free of pop-ups/s)
    expect(context).not.toContain('with slashes')
    const write = { file_path: `${SHOP}/cart.ts`, content: 'console.log(1)' }
    expect((await session.tool('Write', write)).block).toContain('use the logger')
    expect((await session.tool('Bash', { command: 'npm ci' })).block).toContain('use pnpm, never npm')
    expect((await session.tool('Bash', { command: 'make' })).block).toBe('')
  })

  test('does not take back what was forgotten', async () => {
    const { product } = opening('version-0.5.0')
    const file = join(product.root, 'old.jsonl')
    writeFileSync(file, JSON.stringify({ quote: 'Name every branch after a fruit' }))
    expect(await product.json('import', file, '--cwd', SHOP)).toMatchObject({ added: 0, forgotten: 1 })
  })

  test('has its queued message judged', async () => {
    const { product } = opening('version-0.5.0')
    installFakeHost(product, 'claude', { corrections: [{ matching: 'still broken' }] })
    await product.otw('doctor', '--judge')
    await product.settle()
    expect(await product.json('list', 'broken', '--cwd', SHOP)).toHaveLength(1)
  })

  test('syncs all that it holds to a new machine', async () => {
    const { product } = opening('version-0.5.0')
    const other = createProduct()
    await product.json('sync', other.userHome, '--yes')
    await other.json('sync', other.userHome, '--yes')
    const ids = async (machine) => (await machine.json('list', '--all')).map(({ id }) => id)
    expect(await ids(other)).toHaveLength(9)
    expect(await ids(other)).toEqual(await ids(product))
  })

  test("still accepts the teammate's file", async () => {
    const { product } = opening('version-0.5.0')
    const shared = {
      v: 1,
      author: 'Mina',
      quote: 'Round invoices only at the end',
      rules: [{ program: 'yarn' }],
    }
    mkdirSync(join(fakeClone(product.project), '.otw'))
    writeFileSync(join(product.project, '.otw', 'a1.json'), JSON.stringify(shared))
    // The decision names its repository, and no test can make one at that path.
    const decisions = readFileSync(join(product.home, 'team.json'), 'utf8')
    product.write(
      'team.json',
      decisions.replace(requireProject(SHOP).key, requireProject(product.project).key),
    )
    expect((await product.session().tool('Bash', { command: 'yarn' })).block).toContain('Round invoices')
  })
})
