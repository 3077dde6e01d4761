import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const QUOTE = 'Never round invoices early'

async function doctor(product, ...flags) {
  const { code, stdout, stderr } = await product.otw('doctor', '--json', ...flags)
  const { ok, checks } = JSON.parse(stdout)
  expect({ code, stderr }).toEqual({ code: ok ? 0 : 1, stderr: '' })
  for (const { status, fix } of checks) expect(Boolean(fix)).toBe(status === 'failed' || status === 'warning')
  const named = checks.map((check) => [check.host ? `${check.host} ${check.id}` : check.id, check])
  return { ok, stdout, ...Object.fromEntries(named) }
}

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}

test('with no host, doctor fails, still tries the hooks, and leaves nothing behind', async () => {
  const product = createProduct()
  expect(await doctor(product)).toMatchObject({
    ok: false,
    hosts: { status: 'failed' },
    hooks: { status: 'ok' },
  })
  expect(existsSync(product.home)).toBe(false)
  expect(readdirSync(product.env.TMPDIR)).toEqual([])
})

test('with no host, install says so and writes nothing', async () => {
  const product = createProduct()
  const { code, stderr } = await product.otw('install')
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^otw: none of claude, codex, .* on the PATH.*\n$/),
  })
  expect(existsSync(product.home)).toBe(false)
})

test("doctor names a bad config and unreadable lines without repeating the user's words", async () => {
  const product = createProduct()
  await product.otw('add', QUOTE)
  const [record] = (await product.otw('export')).stdout.split('\n')
  product.write('corrections.jsonl', `${record}\n{"quote": "${QUOTE}\n`)
  product.write('config.json', { recal: true })
  product.write('last-fault.json', {
    at: Date.now(),
    where: 'recall',
    reason: `"${QUOTE}" is not valid JSON`,
  })
  const found = await doctor(product)
  expect(found).toMatchObject({
    config: { status: 'failed', detail: expect.stringContaining('recal') },
    store: { status: 'failed', detail: expect.stringContaining('1 unreadable line (2)') },
    faults: { status: 'warning' },
  })
  expect(found.stdout + (await product.otw('doctor')).stdout).not.toContain('invoices')
})

test('doctor rebuilds a damaged index', async () => {
  const product = createProduct()
  await product.otw('add', QUOTE)
  product.write('index.bin', 'x'.repeat(100))
  expect((await doctor(product)).index.detail).toContain('rebuilt')
  expect((await doctor(product)).index.detail).toBe('current')
})

test('doctor reports a data folder that cannot be written', async () => {
  const product = createProduct()
  writeFileSync(product.home, 'a file')
  expect((await doctor(product)).permissions).toMatchObject({ status: 'failed' })
  rmSync(product.home)
})

test('doctor notices that the hosts would find no node', async () => {
  const product = createProduct()
  rmSync(join(product.bin, basename(process.execPath)))
  expect((await doctor(product)).node).toMatchObject({ status: 'failed', detail: 'node is not on the PATH' })
})

test("the judge's last error counts until a real call succeeds", async () => {
  const product = createProduct()
  const claude = installFakeHost(product, 'claude', { failure: 'logged-out' })
  await product.session().prompt('Never round invoices early, I told you')
  await product.settle()
  const callsBefore = claude.calls().length
  expect((await doctor(product)).queue).toMatchObject({
    status: 'failed',
    fix: expect.stringContaining('/login'),
  })
  expect(claude.calls()).toHaveLength(callsBefore)

  claude.script({})
  expect(await doctor(product, '--judge')).toMatchObject({
    queue: { status: 'ok' },
    'claude judge': { status: 'ok' },
  })
})

describe.skipIf(process.platform === 'win32')('with a Claude Code that lists its plugins', () => {
  function setUp(plugin = {}, version = '2.1.358') {
    const product = createProduct()
    const listed = JSON.stringify([{ id: 'off-the-wall@off-the-wall', version: manifest.version, ...plugin }])
    const source = `console.log(process.argv[2] === '--version' ? '${version} (Claude Code)' : 'A banner\\n' + ${JSON.stringify(listed)})`
    writeFileSync(join(product.bin, 'claude'), `#!${process.execPath}\n${source}`, { mode: 0o755 })
    return product
  }

  test('all is well', async () => {
    expect(await setUp().otw('doctor')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/All is well\.\n$/),
    })
  })

  test('warnings do not fail it', async () => {
    const product = setUp({ version: '99.0.0' }, '2.1.99')
    mkdirSync(product.home)
    chmodSync(product.home, 0o755)
    const warned = { status: 'warning' }
    expect(await doctor(product)).toMatchObject({
      ok: true,
      permissions: warned,
      'claude plugin': warned,
      'claude version': warned,
    })
  })

  test('a disabled plugin fails it', async () => {
    expect((await doctor(setUp({ enabled: false })))['claude plugin']).toMatchObject({ status: 'failed' })
  })

  test('the hooks that it runs are the installed ones', async () => {
    const found = await doctor(setUp({ installPath: '/no/such/plugin' }))
    expect(found['claude hooks']).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('Cannot find module'),
    })
  })

  test.each([
    [
      'ok',
      [
        { type: 'user', message: { content: QUOTE } },
        { type: 'assistant', message: { content: [{ type: 'text', text: 'Yes.' }] } },
      ],
    ],
    [
      'failed',
      [
        { kind: 'human-turn', words: QUOTE },
        { kind: 'model-turn', words: 'Yes.' },
      ],
    ],
  ])('transcripts are %s according to their format', async (status, records) => {
    const product = setUp()
    for (const name of 'abcde') {
      const lines = records.map((record) => `${JSON.stringify({ timestamp: new Date(), ...record })}\n`)
      write(join(product.userHome, '.claude', 'projects', 'shop', `${name}.jsonl`), lines.join(''))
    }
    const found = await doctor(product)
    expect(found['claude transcripts']).toMatchObject({ status })
    expect(found.stdout).not.toContain('invoices')
  })

  test("disableAllHooks fails it, unless the project's settings turn hooks on again", async () => {
    const product = setUp()
    write(join(product.userHome, '.claude', 'settings.json'), '\uFEFF{"disableAllHooks": true}\r\n')
    expect((await doctor(product))['claude settings']).toMatchObject({ status: 'failed' })
    write(join(product.project, '.claude', 'settings.local.json'), '{"disableAllHooks": false}')
    expect((await doctor(product))['claude settings']).toMatchObject({ status: 'ok' })
  })
})
