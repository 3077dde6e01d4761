import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { projectAt } from '../../src/store/project.ts'
import { placeOf } from '../../src/store/repository.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'
import { makeRepository, makeWorktree } from '../support/worktrees.ts'

const CENTS = 'money is integer cents, never floats'
const PNPM = 'use pnpm, never npm'

function productWith(rows = [], config = {}) {
  const product = createProduct()
  makeRepository(product.project, 'git@example.com:dev/shop.git')
  const store = (records) =>
    product.write(
      'corrections.jsonl',
      records.map(({ folder = product.project, ...row }) => ({
        v: 1,
        ...aCorrection({ ...placeOf(projectAt(folder), product.userHome), ...row }),
      })),
    )
  product.write('config.json', { capture: false, ...config })
  if (rows.length > 0) store(rows)
  const worktree = makeWorktree(product.project, join(product.userHome, 'shop-fix'))
  return { ...product, store, worktree }
}

describe.each(['claude', 'codex'])('%s', (host) => {
  test('each new context in the repository is briefed once, in the same words', async () => {
    const product = productWith([{ quote: CENTS }])
    const session = product.session({ host, folder: product.worktree })
    const { context } = await session.start()
    expect(context).toContain(`\n- ${CENTS}\n`)
    expect((await session.start('resume')).context).toBe('')
    expect((await session.start('compact')).context).toBe(context)
    expect((await product.session({ host }).start()).context).toBe(context)
    const toSubagent = (agent_type) => session.hook('SubagentStart', { agent_id: agent_type, agent_type })
    expect((await toSubagent('general-purpose')).context).toContain(CENTS)
    expect((await toSubagent(host === 'claude' ? 'Explore' : 'explorer')).context).toBe('')
    const elsewhere = makeRepository(join(product.userHome, 'blog'))
    expect((await product.session({ host, folder: elsewhere }).start()).context).not.toContain(CENTS)
  })
})

test('of what the briefing holds, a prompt repeats only a strong match, once', async () => {
  const session = productWith([{ quote: PNPM }]).session()
  await session.start()
  expect((await session.prompt('install lodash')).context).toBe('')
  expect((await session.prompt('update pnpm')).context).toContain(PNPM)
  expect((await session.prompt('update pnpm')).context).toBe('')
})

test('an open session learns of a new correction at its next prompt, and only then', async () => {
  const product = productWith()
  const session = product.session({ folder: product.worktree })
  await session.start()
  await product.otw('add', CENTS)
  const { context } = await session.prompt('round the money to cents')
  expect(context.split(CENTS)).toHaveLength(2)
  expect((await session.prompt('hello')).context).toBe('')
})

test('a write is matched against what did not fit, and against nothing else', async () => {
  const product = productWith([{ quote: 'use the logger, never console.log' }])
  const write = { file_path: join(product.project, 'a.ts'), content: 'console.log(total)' }
  for (const [briefingLength, expected] of [
    [9000, ''],
    [0, expect.stringContaining('use the logger')],
  ]) {
    product.write('config.json', { capture: false, briefingLength })
    const session = product.session()
    await session.start()
    expect((await session.tool('Write', write)).context).toEqual(expected)
    expect((await session.tool('Write', write)).context).toBe('')
  }
})

test('explain and status give the briefing, its size, and the pinned ones that did not fit', async () => {
  const rows = Array.from({ length: 4 }, (_, n) => ({
    quote: `pinned rule ${n} `.padEnd(150, 'z'),
    pinned: true,
    at: 1e12 + n,
  }))
  const product = productWith([...rows, { quote: PNPM }], {
    briefingLength: 640,
    routing: false,
    review: { mode: 'off' },
  })
  const { briefing, picks } = await product.json('explain', 'install zod')
  expect(briefing).toMatchObject({ text: (await product.session().start()).context, didNotFitCount: 3 })
  expect(briefing.didNotFit.map(({ pinned }) => pinned)).toEqual([true, true, undefined])
  expect(picks).toMatchObject([{ quote: PNPM }])
  expect((await product.otw('status')).stdout).toMatch(/about \d+ tokens.*3 did not fit, 2 of them pinned/s)
})

describe('scope', () => {
  test('a home folder under git joins nothing', async () => {
    const product = productWith()
    const [notes, taxes] = ['notes', 'taxes'].map((name) => join(makeRepository(product.userHome), name))
    for (const folder of [notes, taxes]) mkdirSync(folder)
    product.store([{ quote: CENTS, folder: notes }])
    const briefs = async (folder) => (await product.session({ folder }).start()).context.includes(CENTS)
    expect([await briefs(notes), await briefs(taxes), await briefs(product.userHome)]).toEqual([
      true,
      false,
      false,
    ])
    expect(await product.json('list', '--cwd', product.userHome)).toEqual([])
  })

  test('forget --project and export --cwd cover one folder, and name the others', async () => {
    const product = productWith()
    product.store([{ quote: CENTS }, { quote: PNPM, folder: product.worktree }])
    const exported = await product.otw('export', '--cwd', '.')
    expect([exported.stdout.includes(PNPM), exported.stderr]).toEqual([
      false,
      expect.stringContaining(product.worktree),
    ])
    expect((await product.otw('forget', '--project', '--yes')).stdout).toContain(
      `1 correction in ${product.worktree}`,
    )
    expect(await product.json('list')).toMatchObject([{ quote: PNPM }])
  })

  test('a rule that was learned in a worktree outlasts it', async () => {
    const product = productWith()
    await product.otw('add', 'never use npm, always use pnpm', '--cwd', product.worktree)
    await product.otw('improve', '--offline', '--yes', '--cwd', product.worktree)
    rmSync(product.worktree, { recursive: true })
    const folder = makeWorktree(product.project, join(product.userHome, 'shop-next'))
    expect((await product.session({ folder }).tool('Bash', { command: 'npm install zod' })).block).toContain(
      'pnpm',
    )
  })

  test('what was said in a deleted worktree is attached where the history shows its repository', async () => {
    const product = productWith([], { capture: true })
    const sessions = join(product.userHome, '.codex', 'sessions')
    mkdirSync(sessions, { recursive: true })
    function rollout(name, cwd, git) {
      const timestamp = new Date().toISOString()
      const message = `Always use ${name} here, never npm.`
      const rows = [
        { timestamp, type: 'session_meta', payload: { id: name, cwd, source: 'cli', git } },
        { timestamp, type: 'event_msg', payload: { type: 'user_message', message } },
      ]
      writeFileSync(
        join(sessions, `rollout-${name}.jsonl`),
        rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
      )
    }
    const lost = join(product.userHome, 'lost')
    rollout('pnpm', product.project)
    rollout('yarn', product.worktree)
    rollout('bun', join(product.userHome, 'gone'), { repository_url: 'https://example.com/dev/shop' })
    rollout('deno', lost)
    rmSync(product.worktree, { recursive: true })
    await product.otw('report', '--offline', '--seed', '--yes')
    expect(await product.json('list')).toHaveLength(3)
    expect((await product.json('status')).advice).toContainEqual(expect.stringContaining(`move "${lost}"`))
  })
})

describe('the judge', () => {
  async function corrected(product, text, labels, folder = product.project) {
    installFakeHost(product, 'claude', { corrections: [{ matching: '.', labels }] })
    const session = product.session({ folder })
    await session.prompt(text)
    await product.settle()
    return (await session.stop('Done.')).notice
  }

  test('words that say "in any repo" become global, and a personal habit is offered', async () => {
    const product = productWith([], { capture: true })
    const blog = makeRepository(join(product.userHome, 'blog'))
    const inBlog = async () => (await product.json('list', '--cwd', blog)).map(({ quote }) => quote)
    expect(await corrected(product, 'no emoji in commits, in any repo', { reach: 'everywhere' })).toContain(
      'for all your projects',
    )
    const [command] = /otw global \w+/.exec(
      await corrected(product, 'answer in Korean', { reach: 'personal' }),
    )
    expect(await inBlog()).toEqual(['no emoji in commits, in any repo'])
    await product.session().prompt(command)
    expect(await inBlog()).toContain('answer in Korean')
  })

  test('the same point in a second repository is offered for all', async () => {
    const product = productWith([{ quote: 'squash commits before merging' }], { capture: true })
    const blog = makeRepository(join(product.userHome, 'blog'))
    expect(await corrected(product, 'always squash the commits when merging', {}, blog)).toMatch(
      /another project.*otw global/,
    )
  })

  test('an old record and a guess join the briefing once a judge calls them durable', async () => {
    const product = productWith([], { capture: true })
    const { key: project } = projectAt(product.project)
    const old = { at: 1e12, project, origin: 'interactive-user' }
    product.write('corrections.jsonl', [
      { ...old, quote: CENTS },
      { ...old, quote: 'the banner is too tall' },
      { ...old, v: 1, quote: 'the ledger owns refunds', durable: true, judge: 'offline', cues: ['refund'] },
    ])
    const briefed = async () => (await product.json('explain')).briefing.quotes.map(({ quote }) => quote)
    expect(await briefed()).toEqual([])
    installFakeHost(product, 'claude', {
      corrections: [{ matching: 'cents|ledger' }, { matching: '.', labels: { durable: false } }],
    })
    await product.settle()
    expect(await briefed()).toEqual([CENTS, 'the ledger owns refunds'])
  })

  test('ten new corrections are tidied in one counted call, by labels alone', async () => {
    const rows = Array.from({ length: 10 }, (_, n) => ({
      id: `c${n}`,
      quote: `mind gadget${n}`,
      cues: [],
      at: 1e12 + n,
    }))
    const product = productWith(rows.slice(0, 9), { capture: true })
    const judge = installFakeHost(product, 'claude', {
      text: '{"reversals":[{"earlier":"c1","later":"c2"}],"vague":["c3"]}',
    })
    await product.settle()
    expect(judge.calls()).toEqual([])
    product.store(rows)
    await product.settle()
    await product.settle()
    expect(judge.calls()).toHaveLength(1)
    expect(JSON.parse(readFileSync(join(product.home, 'judge.json'), 'utf8')).calls).toBe(1)
    expect(await product.json('list')).toHaveLength(10)
    expect((await product.session().start()).context.match(/gadget\d/g).join()).not.toMatch(/gadget[13]/)
  })
})
