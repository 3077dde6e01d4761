import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { repositoryRoot } from '../../scripts/build-bundles.ts'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { findCommand } from '../../src/process/find-command.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createMachine } from '../support/machine.ts'
import { succeed } from './succeed.ts'

/** npm clones with submodules, and git does that in a shell script. */
const GIT_AND_ITS_TOOLS = ['git', 'sh', 'sed', 'basename', 'uname']

const npm = (...args) => ['node', process.env.npm_execpath, '--offline', '--no-audit', ...args]

/** A machine with git, stand-in hosts, and a clone of this repository that has today's bundles. */
function setUp() {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const prefix = join(machine.root, '전역 packages')
  const path = [machine.bin, prefix, join(prefix, 'bin')]
  if (process.platform === 'win32') path.push(dirname(findCommand('git', process.env)))
  else
    for (const tool of GIT_AND_ITS_TOOLS) symlinkSync(findCommand(tool, process.env), join(machine.bin, tool))
  Object.assign(machine.env, { PATH: path.join(delimiter), npm_config_prefix: prefix })
  for (const host of HOST_NAMES) installFakeHost(machine, host)

  const clone = join(machine.root, 'clone')
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ':!plugin/dist']
  for (const file of execFileSync('git', listing, { cwd: repositoryRoot, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(repositoryRoot, file))) cpSync(join(repositoryRoot, file), join(clone, file))
  }
  cpSync(join(inject('packageRoot'), 'plugin', 'dist'), join(clone, 'plugin', 'dist'), { recursive: true })
  return { machine, clone }
}

const sources = {
  async 'npm pack'(machine, clone) {
    const { stdout } = await succeed(machine, npm('pack', '--pack-destination', machine.root), { cwd: clone })
    return join(machine.root, stdout.trim())
  },
  async 'git+file://'(machine, clone) {
    const git = ['git', '-c', 'user.name=Dev', '-c', 'user.email=dev@example.com']
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Publish']]) {
      await succeed(machine, [...git, ...args], { cwd: clone })
    }
    return `git+${pathToFileURL(clone)}`
  },
}

/** What the hosts were pointed at runs on its own. */
async function expectLastingCopy(machine) {
  const cli = join(machine.home, 'marketplace', 'plugin', 'dist', 'cli.cjs')
  expect((await succeed(machine, ['node', cli, '--version'])).stdout.trim()).toBe(manifest.version)
  expect(readdirSync(join(machine.home, 'marketplace'))).toEqual(
    expect.arrayContaining(['.agents', '.claude-plugin', 'gemini', 'copilot']),
  )
  expect((await succeed(machine, ['node', cli, 'demo'])).stdout).toContain('[off-the-wall]')
}

test.each(Object.keys(sources))('installed from %s, otw demo and otw install work', async (name) => {
  const { machine, clone } = setUp()
  await succeed(machine, npm('install', '--global', await sources[name](machine, clone)))
  rmSync(clone, { recursive: true })

  expect((await succeed(machine, ['otw', 'demo'])).stdout).toContain('[off-the-wall]')
  const { stdout } = await succeed(machine, ['otw', 'install'])
  expect(stdout).toContain(`Claude Code: installed ${manifest.version}\nCodex: installed ${manifest.version}`)
  expect(stdout).toContain(': otw doctor')

  await succeed(machine, npm('uninstall', '--global', manifest.name))
  await expectLastingCopy(machine)
})

test('run through npx, the install outlives the cache', async () => {
  const { machine, clone } = setUp()
  const cache = join(machine.root, 'cache')
  const source = await sources['npm pack'](machine, clone)
  const { stdout } = await succeed(
    machine,
    npm('exec', '--cache', cache, '--yes', '--package', source, '--', 'otw', 'install'),
  )
  expect(stdout).toContain(join(machine.home, 'marketplace'))
  rmSync(cache, { recursive: true })
  await expectLastingCopy(machine)
})
