import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { succeed } from './succeed.ts'

/** `node` executables, listed like a PATH. The test runner itself needs Node 20, so it only starts them. */
const NODES = (process.env.OTW_TEST_NODES || process.execPath).split(delimiter)

const CORRECTION = 'No, 결제 금액은 always integer cents, never floats.'

function setUp(node) {
  const product = createProduct({ spawned: true })
  const link = join(product.bin, basename(process.execPath))
  rmSync(link)
  symlinkSync(node, link)

  /** Also fails on a warning, such as one about an experimental or deprecated API. */
  async function run(args, options) {
    const { stdout, stderr } = await succeed(product, ['node', ...args], options)
    expect(stderr).not.toMatch(/Warning|Error/)
    return stdout
  }
  const hook = (name, fields) =>
    run([product.bundle(name), 'claude'], {
      input: JSON.stringify({ session_id: 'one', cwd: product.project, ...fields }),
    })
  return { product, hook, otw: (...args) => run([join(product.packageRoot, 'bin', 'otw.mjs'), ...args]) }
}

describe.each(NODES)('%s', (node) => {
  test('captures, judges, recalls, guards and forgets', async () => {
    const { product, hook, otw } = setUp(node)
    product.env.CLAUDE_CODE_ENTRYPOINT = 'cli'
    installFakeHost(product, 'claude', {
      corrections: [{ matching: 'cents', labels: { cues: ['checkout', 'total'] } }],
    })
    expect(await hook('session-start', { source: 'startup' })).toContain('additionalContext')
    await hook('user-prompt-submit', { prompt: 'Compute the checkout total' })
    await hook('stop', { last_assistant_message: 'It uses floats.' })
    await hook('user-prompt-submit', { prompt: CORRECTION })
    // The worker that the hook started, on this Node, is the one to save it.
    await expect.poll(() => otw('list'), { timeout: 120_000 }).toContain('integer cents')

    expect(
      await hook('user-prompt-submit', { session_id: 'two', prompt: 'Show the checkout total' }),
    ).toContain(CORRECTION)
    await hook('subagent-start', { agent_id: 'a' })
    const forcePush = { tool_name: 'Bash', tool_input: { command: 'git push --force origin main' } }
    expect(await hook('pre-tool-use', forcePush)).toContain('"deny"')

    await otw('forget', '--all', '--yes')
    await product.settle()
    expect(product.filesHolding('integer cents')).toEqual([])
  })

  test('runs the commands', async () => {
    const { product, otw } = setUp(node)
    installFakeHost(product, 'claude')
    expect(await otw('demo')).toContain('[off-the-wall]')
    await otw('config', 'set', 'quoteLength', '150')
    await otw('add', CORRECTION)
    const exported = join(product.root, 'exported.jsonl')
    writeFileSync(exported, await otw('export'))
    await otw('import', exported)
    expect(await otw('explain', 'integer cents or floats?')).toContain('integer cents')
    for (const command of [
      'status',
      'guard list',
      'report --offline',
      'review',
      'stats',
      'install',
      'uninstall',
    ]) {
      await otw(...command.split(' '))
    }
  })
})
