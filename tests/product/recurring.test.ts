import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { HOUR } from '../../src/core/time.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { jsonLines, sessionRecords } from '../support/transcripts.ts'
import { makeRepository, makeWorktree } from '../support/worktrees.ts'

const DRAFT = 'make it a draft PR'
const WORDINGS = [`Looks fine, ${DRAFT}`, 'open that as a draft', 'PR은 초안으로']

function setUp() {
  const product = createProduct()
  let count = 0
  /** One past session for each request, which follows a task of its own. */
  function history(requests, { host = 'claude', cwd = product.project } = {}) {
    for (const request of requests) {
      const id = `past-${++count}`
      const moves = [`Build page ${count}`, request].flatMap((type) => [{ type }, { say: 'Done.' }])
      const folder = host === 'claude' ? '.claude/projects/p' : '.codex/sessions'
      const file = join(product.userHome, folder, `rollout-${id}.jsonl`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(
        file,
        jsonLines(sessionRecords(host, moves, { id, cwd, start: Date.now() - (50 - count) * HOUR })),
      )
    }
  }
  return { ...product, history }
}

const text = JSON.stringify({
  verdicts: [0, 1, 2, 3, 4, 5].map((index) => ({ index, correction: false })),
  requests: [{ messages: [2, 4, 6], from: 2, words: DRAFT }],
})

test('report proposes one real wording, which joins the briefing only on a yes', async () => {
  const product = setUp()
  const claude = installFakeHost(product, 'claude', { text })
  product.history(WORDINGS)
  const { stdout } = await product.otw('report', '--yes', '--seed')
  expect(stdout).toMatch(/6 messages from Claude Code to haiku in 1 call, to find what you keep asking for/)
  expect(stdout).toContain(`“${DRAFT}”\n    You asked for this in 3 sessions`)
  expect((await product.session().start()).context).not.toContain(DRAFT)

  const [{ code }] = (await product.json('report')).recurring
  expect(claude.calls()).toHaveLength(2)
  expect((await product.session().prompt(`otw apply ${code}`)).block).toContain('will be told')
  expect((await product.session().start()).context).toContain(DRAFT)
  expect(await product.json('list')).toMatchObject([{ quote: DRAFT, durable: true, host: 'claude' }])
  expect((await product.json('report')).recurring).toEqual([])
})

test("improve sends only this project's messages, each to the vendor that they were typed to", async () => {
  const product = setUp()
  const [claude, codex] = ['claude', 'codex'].map((host) => installFakeHost(product, host, { text }))
  product.history(WORDINGS, { host: 'codex' })
  product.history(['Rename the quokka'])
  product.history(Array(3).fill('Feed the wombat'), { host: 'codex', cwd: join(product.userHome, 'zoo') })
  const { stdout } = await product.otw('improve', '--yes')
  expect(stdout).toContain('You asked for this in 3 sessions.')
  expect(claude.calls()).toEqual([])
  expect(codex.calls().map(({ stdin }) => /quokka|wombat/.test(stdin))).toEqual([false])
  expect(await product.json('list')).toMatchObject([{ quote: DRAFT, host: 'codex' }])
})

test('with no model, what is plainly repeated counts across hosts and deleted worktrees', async () => {
  const product = setUp()
  const worktree = makeWorktree(makeRepository(product.project), `${product.project}-fix`)
  product.history([DRAFT, ...WORDINGS.slice(1)])
  product.history(['Make it a draft PR please', `ok ${DRAFT}`], { host: 'codex', cwd: worktree })
  rmSync(worktree, { recursive: true })
  const found = [{ folder: product.project, remedy: { quote: DRAFT, sessions: 3 } }]
  expect((await product.json('improve', '--dry-run')).recurring).toMatchObject(found)
  expect(product.filesHolding('draft')).toEqual([])
  expect((await product.json('report', '--offline')).recurring).toMatchObject(found)
})

test('a failed call is named, and leaves what is plainly repeated', async () => {
  const product = setUp()
  installFakeHost(product, 'claude', { failure: 'logged-out' })
  product.history(Array(3).fill(DRAFT))
  expect(await product.json('improve')).toMatchObject({
    recurring: [{ remedy: { quote: DRAFT } }],
    problems: [expect.stringContaining('did not look for recurring requests')],
  })
})

test('what was dismissed is not proposed again, and forget takes its words', async () => {
  const { history, json, filesHolding } = setUp()
  history(Array(3).fill(DRAFT))
  await json('improve', '--remove', (await json('improve')).recurring[0].code)
  history(Array(3).fill(`please ${DRAFT}`))
  expect((await json('improve')).recurring).toEqual([])
  await json('forget', '--project', '--yes')
  expect(filesHolding('draft')).toEqual([])
})

test('with capture off nothing is sought or kept', async () => {
  const { history, json, write, filesHolding } = setUp()
  write('config.json', { capture: false })
  history(Array(3).fill(DRAFT))
  expect((await json('report', '--offline')).recurring).toEqual([])
  expect(filesHolding('draft')).toEqual([])
})
