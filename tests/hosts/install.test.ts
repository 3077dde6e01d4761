import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { jsonLines, sessionRecords } from '../support/transcripts.ts'
import { createBareRig, createRig } from './rig/rig.ts'
import { openTerminal } from './rig/terminal.ts'

/** A copy of the package, as `npx` would unpack one. */
function unpack(rig, version?: string) {
  const root = join(rig.root, `패키지 ${version ?? 'today'}`)
  cpSync(rig.packageRoot, root, { recursive: true })
  for (const folder of version ? ['.claude-plugin', '.codex-plugin'] : []) {
    const file = join(root, 'plugin', folder, 'plugin.json')
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), version }))
  }
  return { root, otw: (...args) => rig.start([join(root, 'bin', 'otw.mjs'), ...args]).finished }
}

async function troubles(otw, ...flags) {
  const { code, stdout } = await otw('doctor', '--json', ...flags)
  const found = JSON.parse(stdout).checks.filter(({ fix }) => fix)
  expect(code).toBe(found.some(({ status }) => status === 'failed') ? 1 : 0)
  return found
}

async function hooksRun(rig, host) {
  await host.headless('Say hello')
  return rig.model.requests().at(-1).text.includes('[off-the-wall]')
}

test('claude plugin validate accepts the marketplace and the plugin', async () => {
  const rig = await createBareRig()
  const claude = rig.addHost('claude')
  for (const folder of [rig.packageRoot, join(rig.packageRoot, 'plugin')]) {
    expect((await claude.command(['plugin', 'validate', folder])).stdout).toContain('Validation passed')
  }
})

test('one install serves both hosts, outlives its package, and is undone host by host', async () => {
  const rig = await createBareRig()
  const [claude, codex] = ['claude', 'codex'].map((name) => rig.addHost(name))
  const cached = unpack(rig)
  const installed = await cached.otw('install')
  expect(installed).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('/hooks') })
  expect(installed.stdout).not.toContain(cached.root)
  rmSync(cached.root, { recursive: true })
  await codex.trustHooks()
  expect(await troubles(rig.otw, '--judge')).toEqual([])
  expect([await hooksRun(rig, claude), await hooksRun(rig, codex)]).toEqual([true, true])

  // The same bytes again, so Codex's trust holds.
  expect((await rig.otw('install')).stdout).not.toContain('/hooks')

  await rig.otw('add', 'Keep the changelog in Korean.')
  expect((await rig.otw('uninstall', '--host', 'claude')).stdout).toContain('Claude Code: removed')
  expect([await hooksRun(rig, claude), await hooksRun(rig, codex)]).toEqual([false, true])
  expect((await rig.otw('uninstall')).stdout).toContain('Claude Code: was not installed\nCodex: removed')
  expect(await hooksRun(rig, codex)).toBe(false)
  expect(existsSync(join(rig.home, 'marketplace'))).toBe(false)
  expect(await rig.json('list')).toHaveLength(1)
})

describe.each(['claude', 'codex'])('%s', (name) => {
  test.each(['pinned', 'oldest'])(
    'install replaces the predecessor, updates, and is undone (%s)',
    async (build) => {
      const rig = await createBareRig()
      const host = rig.addHost(name, build)
      const predecessor = unpack(rig, '0.3.1')
      await host.installPlugin(predecessor.root)
      expect(await troubles(rig.otw)).toMatchObject([
        { id: 'plugin', detail: expect.stringContaining('predecessor') },
      ])

      const { stdout } = await rig.otw('install')
      expect(stdout).toContain('in place of 0.3.1')
      expect(stdout).toContain(predecessor.root)

      const newer = unpack(rig, '9.0.0')
      const updated = await newer.otw('install')
      expect(updated.stdout).toContain('installed 9.0.0 in place of')
      await host.trustHooks()
      expect(await troubles(newer.otw)).toEqual([])

      expect((await newer.otw('uninstall')).stdout).toContain(': removed')
      expect((await newer.otw('uninstall')).stdout).toContain(': was not installed')
    },
  )

  test('install mends a plugin whose marketplace folder is gone', async () => {
    const rig = await createBareRig()
    const host = rig.addHost(name)
    const clone = unpack(rig)
    await host.installPlugin(clone.root)
    rmSync(clone.root, { recursive: true })
    expect(await troubles(rig.otw)).toContainEqual(
      expect.objectContaining({ id: 'plugin', status: 'failed' }),
    )
    expect(await rig.otw('install')).toMatchObject({ code: 0 })
    await host.trustHooks()
    expect(await troubles(rig.otw)).toEqual([])
  })

  test.each(['install', 'uninstall'])(
    '%s mends a host after the data folder was deleted',
    async (command) => {
      const rig = await createBareRig()
      const host = rig.addHost(name)
      await rig.otw('install')
      rmSync(rig.home, { recursive: true })
      expect(await rig.otw(command)).toMatchObject({ code: 0, stderr: '' })
      const { stdout } = await host.command(['plugin', 'list'])
      expect(stdout.includes('off-the-wall')).toBe(command === 'install')
    },
  )

  test('doctor finds the predecessor under another marketplace name, and its fix works', async () => {
    const rig = await createRig(name)
    const { root } = unpack(rig, '0.3.1')
    for (const file of ['.claude-plugin/marketplace.json', '.agents/plugins/marketplace.json']) {
      writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace('off-the-wall', 'fork'))
    }
    await rig.command(['plugin', 'marketplace', 'add', root])
    await rig.command(['plugin', name === 'claude' ? 'install' : 'add', 'off-the-wall@fork'])
    const { fix } = (await troubles(rig.otw)).find(({ id }) => id === 'predecessor')
    await rig.command(fix.replace(`Run: ${name} `, '').split(' '))
    expect(await troubles(rig.otw)).toEqual([])
  })

  test('doctor --judge names a refused login', async () => {
    const rig = await createRig(name)
    rig.model.judge({ status: 401 })
    expect(await troubles(rig.otw, '--judge')).toMatchObject([
      { id: 'judge', fix: expect.stringMatching(/^Check .*(?:gateway|provider)/) },
    ])
  })
})

test("doctor notices Codex's lost trust after a plugin change", async () => {
  const rig = await createBareRig()
  const codex = rig.addHost('codex')
  const clone = unpack(rig)
  await codex.installPlugin(clone.root)
  expect(await troubles(rig.otw)).toEqual([])

  appendFileSync(join(clone.root, 'plugin', 'README.md'), 'One more line.\n')
  await codex.command(['plugin', 'add', 'off-the-wall@off-the-wall'])
  expect(await hooksRun(rig, codex)).toBe(false)
  const lost = {
    id: 'trust',
    status: 'failed',
    detail: expect.stringContaining('0 of 5 hooks trusted; 5 lost trust'),
  }
  expect(await troubles(rig.otw)).toMatchObject([lost])

  await codex.trustHooks()
  expect(await troubles(rig.otw)).toEqual([])
})

test("doctor notices Codex's hooks being switched off, and its fix works", async () => {
  const rig = await createRig('codex')
  await rig.command(['features', 'disable', 'hooks'])
  const [{ fix }] = await troubles(rig.otw)
  await rig.command(fix.replace('Run: codex ', '').split(' '))
  expect(await troubles(rig.otw)).toEqual([])
})

test('on a terminal, install offers the command and the history', async () => {
  const rig = await createBareRig()
  rig.addHost('claude')
  rig.model.judge({ corrections: [{ matching: 'npm' }] })
  const moves = [{ type: 'Add zod' }, { say: 'Added.' }, { type: 'Never use npm' }]
  const history = join(rig.userHome, '.claude', 'projects')
  mkdirSync(history)
  writeFileSync(
    join(history, 'a.jsonl'),
    jsonLines(sessionRecords('claude', moves, { cwd: rig.project, start: Date.now() - 600_000 })),
  )
  const command = ['node', join(rig.packageRoot, 'bin', 'otw.mjs'), 'install']
  const terminal = await openTerminal(rig, { readySign: /Put the otw command/ }, command, rig.project)
  for (const question of ['Put the otw command', 'Look for corrections', 'Go ahead?']) {
    await terminal.shows(question)
    terminal.press('y', 'Enter')
  }
  await terminal.shows('Left to do')
  expect(existsSync(join(rig.userHome, '.local', 'bin', 'otw'))).toBe(true)
  expect(await rig.json('list')).toMatchObject([{ quote: 'Never use npm' }])
})
