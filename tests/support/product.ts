import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, inject, onTestFinished, vi } from 'vitest'
import { openApp } from '../../src/app/app.ts'
import { runIndexer, runWorker } from '../../src/app/background/run-worker.ts'
import { respond } from '../../src/app/engine.ts'
import { hostNamed } from '../../src/hosts/registry.ts'
import { acquireLock, isLocked } from '../../src/store/lock.ts'
import { DIALECTS, readReply } from './host-dialects.ts'
import { createMachine } from './machine.ts'
import { runCliHere } from './run-cli.ts'

const BUNDLES = {
  SessionStart: 'session-start',
  UserPromptSubmit: 'user-prompt-submit',
  PreToolUse: 'pre-tool-use',
  PostToolUse: 'post-tool-use',
  Stop: 'stop',
  SubagentStart: 'subagent-start',
}

/**
 * The product on a scratch machine, driven as a user and a host would drive it. Hooks, commands and the
 * worker run in this process, unless they are to be `spawned` from the built bundles.
 */
export function createProduct({ spawned = false } = {}) {
  const machine = createMachine()
  const packageRoot = inject('packageRoot')
  const dist = join(packageRoot, 'plugin', 'dist')
  const bundle = (name) => join(dist, `${name}.cjs`)
  const working = new Set()
  let sessions = 0

  const appWith = (env = {}) => openApp({ ...machine.env, ...env }, dist, runInBackground)
  function runInBackground({ env }, job) {
    const work = sleep(0)
      .then(() => (job === 'index' ? runIndexer : runWorker)(appWith(env)))
      .catch(() => {})
      .finally(() => working.delete(work))
    working.add(work)
  }

  /** Runs the worker until it has nothing left that is due. */
  async function settle() {
    do {
      while (working.size > 0 || isLocked(machine.home, 'worker')) await sleep(5)
      await (spawned ? machine.start([bundle('worker')]).finished : runWorker(appWith()))
    } while (isLocked(machine.home, 'worker'))
  }

  /** What the hook prints. */
  async function runHook(host, hook, payload, env) {
    if (!spawned) return respond(appWith(env), hostNamed(host), { hook, payload })
    const run = await machine.start([bundle(hook), host], { input: JSON.stringify(payload), env }).finished
    expect(run).toMatchObject({ code: 0, stderr: '' })
    return run.stdout
  }

  function session({
    host = 'claude',
    folder = machine.project,
    headless = false,
    env: ownEnv = {},
    id = `s${++sessions}`,
  } = {}) {
    const dialect = DIALECTS[host]({ ...machine, id, folder, headless })
    const { transcript } = dialect
    const record = (...rows) =>
      appendFileSync(transcript, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
    const env = { ...dialect.env, ...ownEnv }
    let turn = 0

    async function hook(event, fields = {}, { typed = true } = {}) {
      const payload = dialect.payload(event, fields, { turn, typed })
      return readReply(await runHook(host, BUNDLES[event], payload, env))
    }

    return {
      id,
      transcript,
      /** Appends rows to the session's transcript. */
      record,
      hook,
      start: (source = 'startup') => hook('SessionStart', { source }),
      prompt(prompt, fields = {}) {
        turn++
        return hook('UserPromptSubmit', { prompt, ...fields })
      },
      /** A prompt that nobody typed, on a host whose payload does not tell. */
      promptOfHost: (prompt) => hook('UserPromptSubmit', { prompt }, { typed: false }),
      promptMidTurn: (prompt) => hook('UserPromptSubmit', { prompt }),
      tool: (name, input, fields = {}) =>
        hook('PreToolUse', { tool_name: name, tool_input: input, ...fields }),
      stop: (message, fields = {}) => hook('Stop', { last_assistant_message: message, ...fields }),
    }
  }

  const otw = (...args) =>
    spawned
      ? machine.start([join(packageRoot, 'bin', 'otw.mjs'), ...args]).finished
      : runCliHere(appWith, machine.project, args)

  onTestFinished(async () => {
    await Promise.all(working)
    // Holding its lock also keeps out a worker that has been started and has not got going yet.
    if (statSync(machine.home, { throwIfNoEntry: false })?.isDirectory())
      await acquireLock(machine.home, 'worker', 90_000)
    await vi.waitFor(machine.remove, { timeout: 10_000 })
  })

  return {
    ...machine,
    packageRoot,
    bundle,
    session,
    settle,
    otw,
    /** Runs a command with `--json` and expects it to succeed. */
    async json(...args) {
      const run = await otw(...args, '--json')
      expect(run.code, run.stderr).toBe(0)
      return JSON.parse(run.stdout)
    },
    /** Writes a file of the data folder. A list becomes JSON Lines and an object JSON. */
    write(name, content) {
      mkdirSync(machine.home, { recursive: true })
      const lines = Array.isArray(content)
        ? content.map((row) => `${JSON.stringify(row)}\n`).join('')
        : undefined
      const isRaw = typeof content === 'string' || content instanceof Uint8Array
      writeFileSync(join(machine.home, name), isRaw ? content : (lines ?? JSON.stringify(content)))
    },
    /** The files of the data folder in which `text` occurs. Our compiled code has words such as "pnpm" of its own. */
    filesHolding(text) {
      const entries = existsSync(machine.home)
        ? readdirSync(machine.home, { recursive: true, withFileTypes: true })
        : []
      const files = entries
        .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('code-cache'))
        .map((entry) => join(entry.parentPath, entry.name))
      return files.filter((file) => readFileSync(file).includes(text))
    },
  }
}
