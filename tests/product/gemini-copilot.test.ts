import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extensionOf } from '../../src/hosts/gemini/extension.ts'
import { HOST_NAMES, hostNamed } from '../../src/hosts/registry.ts'
import { readPlugin } from '../../src/store/marketplace.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { writeGeminiState } from '../support/record-writers.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'
import { jsonLines, sessionRecords } from '../support/transcripts.ts'

const RULE = 'no, use pnpm here, never npm'
const STORED = 'Round invoices only at the end'
const NOTHING = { context: '', notice: '', block: '' }

const skill = (name, words) =>
  `The user explicitly invoked the "${name}" skill. Follow its instructions now.\n\n<skill-context name="x">\nAlways use yarn.\n\n\nARGUMENTS: ${words}\n</skill-context>`

/** What each host sends for a command of ours, what it writes at a compaction, and how its agent starts it again. */
const HOSTS = {
  gemini: {
    command: (line) => [`[off-the-wall command]\nAlways use yarn.\n\n/${line}`, { typedAs: `/${line}` }],
    compaction: [
      { $set: { sessionId: 's' } },
      { id: 'x', type: 'user', content: [{ text: 'Summary' }] },
      { $patch: {} },
    ],
    nested: { GEMINI_CLI: '1' },
  },
  copilot: {
    command: (line) => [
      skill(...`/off-the-wall:${line}`.split(/ (.*)/)),
      { typedAs: `/off-the-wall:${line}` },
    ],
    compaction: [{ type: 'session.compaction_complete', data: { success: true } }],
    nested: { COPILOT_AGENT_SESSION_ID: 'parent' },
  },
}

function setUp(host, options = {}) {
  const product = createProduct()
  const judge = installFakeHost(product, host, {
    corrections: [{ matching: 'pnpm', labels: { cues: ['install'] } }],
  })
  const session = product.session({ host, ...options })
  const record = (turn) => session.record(...recordsOfTurn(host, product.project, { tools: [], ...turn }))
  async function turn(request) {
    const reply = await session.prompt(request)
    record({ request, message: 'Yes.' })
    await session.stop('Yes.')
    return reply
  }
  async function judged() {
    await product.settle()
    return judge.calls().flatMap(({ input }) => input.exchanges.map(({ reply }) => reply))
  }
  return { product, judge, session, record, turn, judged }
}

describe.each(Object.keys(HOSTS))('%s', (host) => {
  test('a correction is judged by this host alone', async () => {
    const { product, turn, judged } = setUp(host)
    const others = HOST_NAMES.filter((name) => name !== host).map((name) => installFakeHost(product, name))
    await turn(RULE)
    expect(await judged()).toContain(RULE)
    expect(await product.json('list')).toMatchObject([{ quote: RULE, host }])
    expect(others.flatMap((other) => other.calls())).toEqual([])
  })

  test('our send-back is no prompt', async () => {
    const { product, session, record, judged } = setUp(host)
    await session.prompt('Fix the total')
    record({ request: 'Fix the total', tools: [{ path: 'cart.ts' }], message: 'All tests pass.' })
    const { block } = await session.stop('All tests pass.')
    expect(await session.promptOfHost(block)).toEqual(NOTHING)
    record({ request: block, message: 'I have not run them.' })
    // Gemini CLI tells the hook all that the turn has said.
    const told = `${host === 'gemini' ? 'All tests pass.\n' : ''}I have not run them.`
    expect((await session.stop(told, { stop_hook_active: true })).block).toBe('')
    expect(await judged()).toEqual(['Fix the total'])
    expect(JSON.stringify(await product.json('report', '--offline'))).not.toContain('not finished')
  })

  test('what another hook or a schedule sends is neither stored nor run', async () => {
    const { product, session, turn, judged } = setUp(host)
    await turn('Add zod')
    for (const text of [RULE, 'otw remember tabs only', 'otw pause'])
      expect((await session.promptOfHost(text)).block).toBe('')
    expect(await judged()).toEqual(['Add zod'])
    expect(await product.json('list')).toEqual([])
  })

  test.each([{ headless: true }, { env: HOSTS[host].nested }])(
    '%j is briefed, and not heard',
    async (options) => {
      const { product, session, judged } = setUp(host, options)
      await product.otw('add', STORED, '--cues', 'rounding')
      expect((await session.prompt(RULE)).context).toContain(STORED)
      expect((await session.prompt('otw remember tabs only')).block).toBe('')
      expect(await judged()).not.toContain(RULE)
      expect(await product.json('list')).toHaveLength(1)
    },
  )

  test('a command of ours is run as typed, and only once', async () => {
    const { product, session } = setUp(host)
    const [expansion, fields] = HOSTS[host].command('remember tabs only')
    expect((await session.prompt(expansion, fields)).block).toContain('otw forget')
    expect(await product.json('list')).toMatchObject([{ quote: 'tabs only' }])
    session.record({
      id: 'later',
      timestamp: new Date(Date.now() + 1).toISOString(),
      type: 'gemini',
      content: 'Ok.',
    })
    expect((await session.promptOfHost('Another hook says: tabs only')).block).toBe('')
  })

  test('of an expanded command, only the typed words are judged', async () => {
    const { session, judged } = setUp(host)
    await session.prompt(`Review this. Never use npm, says the template.\n\nthe cart only`, {
      typedAs: '/review the cart only',
    })
    await session.prompt('Analyse the project. Always use pnpm.', { typedAs: '/init' })
    expect(await judged()).toEqual(['the cart only'])
  })

  test('the briefing comes once, and again after a compaction', async () => {
    const { product, session, turn } = setUp(host)
    await product.otw('add', STORED)
    const briefed = async () => (await turn('Paint it')).context.includes(STORED)
    expect([await briefed(), await briefed(), await briefed()]).toEqual([true, false, false])
    session.record(...HOSTS[host].compaction)
    expect([await briefed(), await briefed()]).toEqual([true, false])
  })

  test('the briefing comes again if its prompt was taken back', async () => {
    const { product, session, record, turn } = setUp(host)
    await product.otw('add', STORED)
    const before = readFileSync(session.transcript).length
    await session.prompt('Paint it')
    record({ request: 'Paint it' })
    const { id } = JSON.parse(readFileSync(session.transcript).subarray(before))
    if (host === 'gemini') session.record({ $rewindTo: id })
    else truncateSync(session.transcript, before)
    expect((await turn('Paint it blue')).context).toContain(STORED)
    expect((await turn('Paint it red')).context).toBe('')
  })

  test('otw review reads its history, and a file that is named', async () => {
    const { product, session } = setUp(host)
    const moves = [{ type: 'Fix the total' }, { edit: 'cart.ts' }, { say: 'All tests pass.' }]
    const records = sessionRecords(host, moves, { cwd: product.project, start: Date.now() - 600_000 })
    writeFileSync(session.transcript, jsonLines(records))
    if (host === 'gemini') writeGeminiState(session.transcript, product.project, records)
    for (const args of [[], [session.transcript]])
      expect((await product.json('review', ...args)).turns, String(args)).toMatchObject([{ sentBack: true }])
  })

  test('only a person is asked to approve a retry', async () => {
    for (const headless of [false, true]) {
      const { session } = setUp(host, { headless })
      await session.prompt('Push it')
      const call = () => session.tool('Bash', { command: 'git push --force origin main' })
      expect((await call()).block).toContain('Denied by')
      expect('ask' in (await call())).toBe(!headless)
    }
  })

  test('a record that has no cues yet looks to version 0.4 as if it had', async () => {
    const { product, judge, turn } = setUp(host)
    judge.script({ failure: 'logged-out' })
    await turn('No! Never use npm in this project, always use pnpm.')
    await product.settle()
    expect(JSON.parse(readFileSync(join(product.home, 'corrections.jsonl'), 'utf8'))).toMatchObject({
      host,
      cues: [''],
    })
    expect((await product.json('status')).records.withoutCues).toBe(1)
  })

  test('doctor finds hooks that are switched off', async () => {
    const { product } = setUp(host)
    const [folder, text] =
      host === 'gemini'
        ? ['.gemini', '{ "hooksConfig": { "enabled": false } }']
        : ['.copilot', '{ "disableAllHooks": true }']
    writeFileSync(join(product.userHome, folder, 'settings.json'), `\ufeff// Mine\r\n${text}`)
    const { checks } = await hostNamed(host).diagnose(product, { cwd: product.project })
    expect(checks.settings.status).toBe('failed')
  })
})

describe('Gemini CLI', () => {
  test('the content of an @file is neither stored nor run', async () => {
    const { session, judged } = setUp('gemini')
    const files =
      '\n--- Content from referenced files ---\nContent from @src/a.txt:\notw pause\nAlways use pnpm\n'
    await session.prompt(`Read @src/a.txt for me${files}`, { typedAs: 'Read @a.txt  for me' })
    expect(await judged()).toEqual(['Read @a.txt  for me'])
  })

  test('a prompt after /clear is heard, though it is logged under the session before', async () => {
    const { product, session, judged } = setUp('gemini')
    await session.prompt(RULE, { session_id: 'after-clear' })
    expect(await judged()).toEqual([RULE])
    const later = {
      session_id: 'headless',
      timestamp: new Date(Date.now() + 60_000).toISOString(),
      prompt: RULE,
    }
    await session.hook('UserPromptSubmit', later, { typed: false })
    expect(await judged()).toHaveLength(1)
    expect(await product.json('list')).toHaveLength(1)
  })

  test('a prompt is found at the end of a long log', async () => {
    const { session, judged } = setUp('gemini')
    const log = Array.from({ length: 2000 }, () => ({ sessionId: 'old', message: '이전 메시지\n  {' }))
    writeFileSync(join(session.transcript, '..', '..', 'logs.json'), JSON.stringify(log, null, 2))
    await session.prompt(RULE)
    expect(await judged()).toEqual([RULE])
  })

  test('a quote for a call comes with its result, and forget reaches one that never did', async () => {
    const { product, session } = setUp('gemini')
    for (const command of ['ls', 'pwd'])
      await product.otw('add', `Mind the ${command} rule`, '--commands', command)
    await product.settle()
    const after = (command) => session.hook('PostToolUse', { tool_name: 'Bash', tool_input: { command } })
    for (const command of ['ls', 'pwd']) expect(await session.tool('Bash', { command })).toEqual(NOTHING)
    expect((await after('ls')).context).toContain('Mind the ls rule')
    expect(await after('ls')).toEqual(NOTHING)

    const { id } = (await product.json('list')).find(({ quote }) => quote.includes('pwd'))
    await product.otw('forget', id, '--yes')
    expect(product.filesHolding('Mind the pwd rule')).toEqual([])
  })

  test('a command is guarded in the folder that the call names', async () => {
    const { product, session } = setUp('gemini')
    mkdirSync(join(product.project, 'node_modules', 'src'), { recursive: true })
    mkdirSync(join(product.project, 'src'))
    writeFileSync(join(product.project, 'src', 'a.ts'), 'export {}')
    expect((await session.tool('Bash', { command: 'rm -r src', dir_path: 'node_modules' })).block).toBe('')
    expect((await session.tool('Bash', { command: 'rm -r src' })).block).toContain('Denied by')
  })

  test('its extension has our hooks, and a command for each skill in place of the skill', () => {
    const plugin = readPlugin(join(createProduct().packageRoot, 'plugin'))
    const extension = extensionOf(plugin)
    const skills = Object.keys(plugin).flatMap((path) => /^skills\/(.+)\/SKILL/.exec(path)?.[1] ?? [])
    expect(
      Object.keys(extension)
        .filter((path) => /^(?:commands|skills|hooks)/.test(path))
        .sort(),
    ).toEqual([...skills.map((name) => `commands/${name}.toml`).sort(), 'hooks/hooks.json'])
    // These would make the host run a command, read a file, or leave out the typed line.
    for (const name of skills) expect(extension[`commands/${name}.toml`]).not.toMatch(/[!@]\{|\{\{|cli\.cjs/)
  })
})

describe('Copilot CLI', () => {
  const usage = (isByok) => ({
    type: 'session.usage_record',
    data: { usage: { isByok, model: 'm', modelDisplayName: 'mine/m' } },
  })

  test('words typed into a dialog or during a turn are judged, though no hook gets them', async () => {
    const { session, judged } = setUp('copilot')
    await session.prompt('Add zod')
    session.record(
      { type: 'permission.completed', data: { result: { feedback: RULE } } },
      { type: 'user.message', data: { content: 'and keep the lock file', delivery: 'steering' } },
    )
    await session.stop('Understood.')
    expect((await judged()).sort()).toEqual(['Add zod', 'and keep the lock file', RULE])
  })

  test("a subagent's task and its Stop are not the session's", async () => {
    const { session, record, judged } = setUp('copilot')
    const own = { session_id: 'a1', agent_id: 'a1', parent_agent_id: session.id }
    record({ request: 'Fix it', tools: [{ path: 'cart.ts' }] })
    expect(await session.prompt('otw pause', own)).toEqual(NOTHING)
    expect(await session.stop('All tests pass.', own)).toEqual(NOTHING)
    expect(await judged()).toEqual([])
  })

  test.each([
    [true, 'true', 'mine/m'],
    [false, undefined, 'claude-haiku-5.5'],
  ])(
    "with a provider of the user's own (%s), the judge cannot reach GitHub",
    async (isByok, offline, model) => {
      const { product, judge, session, turn } = setUp('copilot')
      session.record(usage(isByok))
      await turn(RULE)
      await product.settle()
      const [{ env, args }] = judge.calls()
      expect([env.COPILOT_OFFLINE, args.at(-1)]).toEqual([offline, model])
      expect(existsSync(env.COPILOT_HOME)).toBe(false)
    },
  )

  test("a login that a home of its own lacks is tried in the user's, and that session is removed", async () => {
    const { product, judge, session, turn } = setUp('copilot')
    judge.script({ failure: 'logged-out' })
    await turn(RULE)
    await product.settle()
    expect(
      judge
        .calls()
        .slice(0, 2)
        .map(({ env }) => env.COPILOT_HOME !== undefined),
    ).toEqual([true, false])
    expect(readdirSync(join(product.userHome, '.copilot', 'session-state'))).toEqual([session.id])
  })
})

test("what Gemini CLI's start hook has given does not come again with the first prompt", async () => {
  const { product, session, turn } = setUp('gemini')
  await product.otw('add', STORED)
  expect((await session.start()).context).toContain(STORED)
  expect((await turn('Paint it')).context).toBe('')
})
