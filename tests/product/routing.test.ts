import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

const guidanceIn = ({ context }) => context.split('\n\n').find((part) => part.includes('Subagents:')) ?? ''

test.each(['claude', 'codex'])('%s is told how to choose once per context, briefly', async (host) => {
  const session = createProduct().session({ host })
  const guidance = guidanceIn(await session.start())
  expect(guidance).toContain(host === 'claude' ? 'haiku' : 'fork_turns: "none"')
  expect(guidance.length).toBeLessThan(700)
  expect(guidanceIn(await session.start('resume'))).toBe('')
  expect(guidanceIn(await session.start('compact'))).toBe(guidance)
})

test('each of several parallel spawns is sent back once, and its retry passes', async () => {
  const product = createProduct()
  product.write('config.json', { models: { claude: { small: 'tiny-1' } } })
  const session = product.session()
  const spawns = ['a', 'b', 'c'].map((name) => ({
    description: `find ${name}`,
    prompt: `Find every ${name}`,
  }))
  const spawnAll = (inputs) =>
    Promise.all(inputs.map(async (input) => (await session.tool('Agent', input)).block))

  expect(await spawnAll(spawns)).toEqual(spawns.map(() => expect.stringContaining('tiny-1')))
  const retries = [spawns[0], { ...spawns[1], prompt: 'reworded' }, { ...spawns[2], description: 'retitled' }]
  expect(await spawnAll(retries)).toEqual(['', '', ''])
})

test.each([
  ['claude', 'Agent', { prompt: 'x', model: 'opus' }],
  ['claude', 'Task', { prompt: 'x', subagent_type: 'fork' }],
  ['claude', 'Agent', { prompt: 'x', subagent_type: 'reviewer' }],
  ['codex', 'collaborationspawn_agent', { message: 'x', model: 'gpt-6-luna' }],
  ['codex', 'collaborationspawn_agent', { message: 'x', fork_turns: 'all' }],
  ['codex', 'spawn_agent', { message: 'x', fork_context: true }],
])('on %s, %s with %j passes', async (host, tool, input) => {
  expect((await createProduct().session({ host }).tool(tool, input)).block).toBe('')
})

test("Codex is offered the account's own models, with the settings winning", async () => {
  const product = createProduct()
  const models = ['gpt-9-astra', 'gpt-9-sol', 'gpt-9-luna'].map((slug) => ({ slug }))
  mkdirSync(join(product.userHome, '.codex'))
  writeFileSync(join(product.userHome, '.codex', 'models_cache.json'), JSON.stringify({ models }))
  product.write('config.json', { models: { codex: { large: 'mine' } } })

  const { block } = await product
    .session({ host: 'codex' })
    .tool('collaborationspawn_agent', { message: 'x' })
  expect(block).toMatch(/gpt-9-luna.*low.*gpt-9-sol.*medium.*mine.*high.*fork_turns/s)
})

test('with routing off nothing is said or sent back', async () => {
  const product = createProduct()
  product.write('config.json', { routing: false })
  const session = product.session()
  expect(guidanceIn(await session.start())).toBe('')
  expect((await session.tool('Agent', { prompt: 'x' })).block).toBe('')
})
