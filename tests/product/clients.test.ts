import { describe, expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const RULE = 'no, use pnpm here, never npm'
const STORED = 'Round invoices only at the end'

const claude = (entry, more = {}) => ({ host: 'claude', env: { CLAUDE_CODE_ENTRYPOINT: entry, ...more } })
const codex = (trigger) => ({ host: 'codex', trigger })
const BACKGROUND = { CLAUDE_CODE_SESSION_ATTENDED: '0', CLAUDE_JOB_DIR: '/jobs/1' }

async function setUp({ host, env, trigger }) {
  const product = createProduct()
  installFakeHost(product, host, { corrections: [{ matching: 'pnpm' }] })
  await product.otw('add', STORED)
  const session = product.session({ host, env })
  let turns = 0
  function type(text) {
    const started = { type: 'task_started', turn_attribution: { turn_trigger: trigger } }
    const turn = `typed-${++turns}`
    if (trigger) session.record({ type: 'event_msg', payload: { ...started, turn_id: turn } })
    return session.prompt(text, trigger && { turn_id: turn })
  }
  async function quotes() {
    await product.settle()
    return (await product.json('list')).map(({ quote }) => quote).filter((quote) => quote !== STORED)
  }
  async function diagnosis() {
    const { checks } = JSON.parse((await product.otw('doctor', '--json')).stdout)
    return checks.find((check) => check.host === host && check.id === 'prompts')
  }
  return { product, session, type, quotes, diagnosis }
}

test.each([
  ['the editor extension of Claude Code', claude('claude-vscode')],
  ['the desktop app of Claude Code', claude('claude-desktop')],
  ['a background session', claude('cli', BACKGROUND)],
  ['the desktop app of Codex', codex('composer')],
  ['its queue', codex('composer_queue_run_now')],
  ['an edited message there', codex('edit_user_message')],
])('a person is heard in %s', async (_, client) => {
  const { type, quotes, diagnosis } = await setUp(client)
  expect((await type('round the invoices')).context).toContain(STORED)
  await type(RULE)
  expect((await type('otw remember tabs only')).block).toContain('otw forget')
  expect((await quotes()).sort()).toEqual([RULE, 'tabs only'])
  expect(await diagnosis()).toMatchObject({
    status: 'ok',
    detail: expect.stringContaining("were taken as a person's"),
  })
})

test.each([
  ['an unknown trigger', codex('hologram'), '"hologram" is known neither'],
  ['the Agent SDK', claude('sdk-ts'), 'config set captureHeadless true'],
])('%s gets recall, no capture, no typed commands and one notice', async (_, client, words) => {
  const { type, quotes, diagnosis } = await setUp(client)
  expect(await type('round the invoices')).toMatchObject({
    context: expect.stringContaining(STORED),
    notice: expect.stringContaining(words),
  })
  expect((await type(RULE)).notice).toBe('')
  expect((await type('otw remember tabs only')).block).toBe('')
  expect(await quotes()).toEqual([])
  expect(await diagnosis()).toMatchObject({ status: 'warning', detail: expect.stringContaining('not taken') })
})

test('a skill picked in the desktop app of Codex is a typed command', async () => {
  const { type, quotes } = await setUp(codex('composer'))
  await type('[$off-the-wall:remember](/plugins/off-the-wall/skills/remember/SKILL.md) tabs only')
  expect(await quotes()).toEqual(['tabs only'])
})

test('a denial on the Agent SDK names a way through that works there', async () => {
  const { product, session } = await setUp(claude('sdk-ts'))
  const call = () => session.tool('Bash', { command: 'git push --force origin main' })
  const { block, notice } = await call()
  const [, id] = /guard allow (\w+)/.exec(block + notice)
  expect((await product.otw('guard', 'allow', id)).code).toBe(0)
  expect((await call()).block).toBe('')
})

describe.each([claude('cli'), codex('user')])('on $host, an agent cannot speak as the user', (client) => {
  test.each([
    (text) => `<cross-session-message from="api">${text}</cross-session-message>`,
    (text) => `<cross-session-message from="api">x</cross-session-message>\n${text}`,
    (text) => `<agent-notification>\n${text}\n</agent-notification>`,
    (text) => `<system-instruction>${text}</system-instruction>`,
    (text) => JSON.stringify({ task_id: 'b1', text }),
  ])('through %s', async (wrap) => {
    const { type, quotes } = await setUp(client)
    await type(wrap(RULE))
    expect((await type(wrap('otw remember tabs only'))).block).toBe('')
    expect(await quotes()).toEqual([])
  })
})

test('a front end’s wrapper stays out of the quote', async () => {
  const { type, quotes } = await setUp(claude('cli'))
  await type(`<system-instruction>\nYou run inside Deck.\n</system-instruction>\n\n${RULE}`)
  expect(await quotes()).toEqual([RULE])
})
