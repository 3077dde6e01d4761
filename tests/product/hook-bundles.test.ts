import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { HOOK_NAMES } from '../../src/hosts/host.ts'
import { createProduct } from '../support/product.ts'

const inPlugin = (...path) => join(inject('packageRoot'), 'plugin', ...path)

/** Prints the built-in modules that a hook asks for, as it ends. */
const SPY = `const Module = require('node:module')
const asked = new Set()
const load = Module.prototype.require
Module.prototype.require = function (id) { asked.add(id); return load.call(this, id) }
process.on('exit', () => process._rawDebug([...asked].sort().join(' ')))`

test('the plugin is at most 12 bundles and 2.5 MB', () => {
  const sizes = readdirSync(inPlugin('dist')).map((name) => statSync(inPlugin('dist', name)).size)
  expect(sizes.length).toBeLessThanOrEqual(12)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_500_000)
})

test.each(HOOK_NAMES)('%s loads no built-in module but fs, path and vm', async (hook) => {
  const product = createProduct()
  product.write('config.json', { capture: false })
  const spy = join(product.root, 'spy.cjs')
  writeFileSync(spy, SPY)
  const payload = {
    session_id: 's',
    cwd: product.project,
    prompt: 'hi',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  }
  const { stderr } = await product.start(['-r', spy, product.bundle(hook), 'claude'], {
    input: JSON.stringify(payload),
  }).finished
  expect(stderr.trim().replace(' node:os', process.platform === 'linux' ? '$&' : '')).toBe(
    'node:fs node:path node:vm',
  )
})

test.each([[], ['cursor']])(
  'a hook whose host is unknown says so, and is not taken for Claude Code (%s)',
  async (...name) => {
    const product = createProduct()
    const input = JSON.stringify({ session_id: 's', cwd: product.project })
    expect(await product.start([product.bundle('session-start'), ...name], { input }).finished).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('is not a host'),
    })
  },
)

test.each([
  ['hooks.json', 'claude'],
  ['codex.json', 'codex'],
])("%s runs each event's own launcher, and names the host", (file, host) => {
  const { hooks } = JSON.parse(readFileSync(inPlugin('hooks', file), 'utf8'))
  const launchers = Object.keys(hooks).map((event) => event.replace(/\B[A-Z]/g, '-$&').toLowerCase())
  expect(launchers).toEqual(HOOK_NAMES.filter((name) => name !== 'post-tool-use'))
  const commands = Object.values(hooks).map(([{ hooks }]) =>
    [hooks[0].command, ...(hooks[0].args ?? [])].join(' '),
  )
  expect(commands).toEqual(launchers.map((name) => expect.stringMatching(`/dist/${name}\\.cjs"? ${host}$`)))
})

test.each([
  ['gemini', /"timeout": 30000/g, HOOK_NAMES],
  ['copilot', /"timeoutSec": 30\b/g, ['user-prompt-submit', 'pre-tool-use', 'stop', 'subagent-start']],
])("%s's hooks name the host, and have 30 seconds in its unit", (host, timeout, hooks) => {
  const text = readFileSync(inPlugin('hooks', `${host}.json`), 'utf8')
  const commands = [...text.matchAll(/\/dist\/([\w-]+)\.cjs\\" (\w+)/g)]
  expect(commands.map(([, hook]) => hook).sort()).toEqual([...hooks].sort())
  expect(new Set(commands.map(([, , name]) => name))).toEqual(new Set([host]))
  expect(text.match(timeout)).toHaveLength(hooks.length)
})

test("Copilot CLI and Cursor are kept from Claude Code's hooks by manifests of their own", () => {
  const read = (...path) => JSON.parse(readFileSync(inPlugin(...path), 'utf8'))
  const [copilot, cursor] = ['.github/plugin', '.cursor-plugin'].map((folder) => read(folder, 'plugin.json'))
  const { name, version } = read('.claude-plugin', 'plugin.json')
  expect([copilot, cursor]).toMatchObject([
    { name, version, hooks: './hooks/copilot.json' },
    { name, version },
  ])
  expect(read(cursor.hooks).hooks).toEqual({})
})

test.each([
  [{ cursor_version: '2.0' }, { CLAUDE_CODE_ENTRYPOINT: 'cli' }],
  [{}, { CLAUDE_CODE_ENTRYPOINT: undefined, CURSOR_VERSION: '2.0' }],
])("if Cursor runs Claude Code's hooks all the same, they do nothing (%j %j)", async (fields, env) => {
  const product = createProduct()
  const reply = await product.session({ env }).prompt('otw remember tabs only', fields)
  expect(reply).toEqual({ context: '', notice: '', block: '' })
  expect(product.filesHolding('tabs only')).toEqual([])
})
