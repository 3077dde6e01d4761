import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { findCommand } from '../../../src/process/find-command.ts'
import { runCommand } from '../../../src/process/run-command.ts'
import { createProduct } from '../../support/product.ts'
import { claude } from './claude.ts'
import { codex, trustCodexHooks } from './codex.ts'
import { copilot } from './copilot.ts'
import type { Build } from './driver.ts'
import { gemini } from './gemini.ts'
import { endProcessesOf } from './processes.ts'
import { startScriptedModel } from './scripted-model.ts'
import { openTerminal, transcriptsOf } from './terminal.ts'
import { PATIENCE_MS } from './until.ts'

const drivers = { claude, codex, gemini, copilot }

/** The only programs on the scratch PATH, beside `node` and the hosts. */
const TOOLS = 'bash sh env git tmux cat ls mkdir touch rm cp mv grep sed head tail sleep true false uname tr'

/** Claude Code refuses a file:// marketplace, so git maps this address to a folder. */
const GIT_URL = 'https://git.invalid/off-the-wall.git'

/** A scratch machine (all of `createProduct`) and a scripted model, with no host on it yet. */
export async function createBareRig() {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('Real hosts run only without a network: use `npm run test:hosts`')
  }
  const product = createProduct({ spawned: true })
  const { root, userHome, bin, env, project } = product
  const otherProject = join(userHome, 'blog')
  /** A folder that the hosts trust, for a test to make a worktree in. */
  const worktree = join(userHome, 'shop-fix')
  const model = await startScriptedModel(Object.values(drivers), project)
  onTestFinished(model.stop)
  onTestFinished(() => endProcessesOf(product))

  for (const tool of TOOLS.split(' ')) symlinkSync(findCommand(tool, process.env), join(bin, tool))
  Object.assign(env, { SHELL: '/bin/bash', LANG: 'C.UTF-8', XDG_RUNTIME_DIR: env.TMPDIR })
  // A login shell would otherwise get this machine's PATH from /etc/profile.
  writeFileSync(join(userHome, '.bash_profile'), `export PATH=${bin}\n`)
  const repository = join(root, 'repository')
  const gitConfig = `[user]\nname = Dev\nemail = dev@example.com\n[url "file://${repository}"]\ninsteadOf = ${GIT_URL}\n`
  writeFileSync(join(userHome, '.gitconfig'), gitConfig)
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8' })
  mkdirSync(otherProject)
  for (const folder of [project, otherProject]) git(folder, 'init', '-q', '-b', 'main')

  /** Commits the staged package to a repository, and returns its URL. */
  function publish() {
    cpSync(product.packageRoot, repository, { recursive: true })
    git(repository, 'init', '-q', '-b', 'main')
    git(repository, 'add', '.')
    git(repository, 'commit', '-q', '-m', 'Publish')
    return GIT_URL
  }

  /** Puts a host on the PATH, without the plugin. */
  function addHost(name: string, build: Build = 'pinned') {
    const driver = drivers[name]
    symlinkSync(driver.program(build), join(bin, name))
    Object.assign(env, driver.configure(product, model.url, [project, otherProject, worktree]))

    /** Runs the host's command and expects it to succeed. */
    async function command(args: string[], cwd = project) {
      const run = await runCommand({ name, args, env, cwd, timeoutMs: PATIENCE_MS })
      expect(run, `${name} ${args.join(' ')}: ${JSON.stringify(run)}`).toMatchObject({ code: 0 })
      return run
    }
    const trustHooks = () => (name === 'codex' ? trustCodexHooks(product) : undefined)
    return {
      program: driver.program(build),
      command,
      trustHooks,
      transcripts: () => transcriptsOf(product, driver),
      /** Through the host's own commands, from a folder or a git URL. */
      async installPlugin(source = product.packageRoot) {
        if (!driver.installCommands)
          return expect(await product.otw('install', '--host', name)).toMatchObject({ code: 0 })
        for (const args of driver.installCommands(source)) await command(args)
        await trustHooks()
      },
      /** One prompt with no terminal, to its end. */
      headless: (prompt: string, { cwd = project } = {}) => command(driver.headlessArgs(prompt), cwd),
      terminal: ({ cwd = project, asksFirst = false } = {}) =>
        openTerminal(product, driver, [name, ...driver.terminalArgs({ asksFirst, build })], cwd),
    }
  }

  return { ...product, otherProject, worktree, model, addHost, publish, git }
}

/** A scratch machine with this host, and the plugin installed and trusted. */
export async function createRig(name: string, build: Build = 'pinned') {
  const rig = await createBareRig()
  const host = rig.addHost(name, build)
  await host.installPlugin()
  return { ...rig, ...host }
}
