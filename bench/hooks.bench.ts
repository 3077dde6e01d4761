import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stagePackage } from '../scripts/stage.ts'
import { TURN } from '../src/app/capture/turn.ts'
import { requireProject } from '../src/app/projects.ts'
import { correctionsFile } from '../src/store/corrections-file.ts'
import { indexFile } from '../src/store/index-file.ts'
import { isLocked } from '../src/store/lock.ts'
import { markSeen, noteVisit } from '../src/store/places.ts'
import { queuedNames, queueFolder } from '../src/store/queue.ts'
import { writeState } from '../src/store/sessions.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { type Case, compareColdStarts } from './cold-start.ts'
import { generatedStore } from './generated-store.ts'

const STORES = [
  { name: '1,000 records', here: 1000, elsewhere: 0 },
  { name: '10,000 records', here: 10_000, elsewhere: 0 },
  { name: '100,000 records', here: 100_000, elsewhere: 0 },
  { name: '100,000 records in 100 projects', here: 1000, elsewhere: 99_000 },
]

const PROMPTS = [
  'add a migration for the new coupon column and write tests for it',
  '결제 실패하면 로그 남기고 재시도하게 해줘',
  'the deploy script is slow, cache the docker build and commit',
]

/** Prints the resident memory as the process ends. `maxRSS` would include that of the process which forked it. */
const MEMORY_REPORT =
  "process.on('exit', () => require('fs').writeSync(2, String(process.memoryUsage.rss())))"

type Rig = { machine: Machine; bundle(name: string): string }

/** Times the prompt and session-start hooks. An argument leaves out the stores with more records than that. */
export async function run([most = 'Infinity']: string[]): Promise<void> {
  const staged = await stagePackage()
  const machine = createMachine()
  const rig: Rig = { machine, bundle: (name) => join(staged.root, 'plugin', 'dist', `${name}.cjs`) }
  try {
    const stores = STORES.filter(({ here, elsewhere }) => here + elsewhere <= Number(most))
    const cases = stores.flatMap((store) => casesFor(rig, store.name, fill(rig, store)))
    await compareColdStarts(machine, cases)
    for (const each of cases.filter(({ name }) => name.startsWith('prompt,'))) await printMemory(rig, each)
  } finally {
    await sleep(500)
    machine.remove()
    staged.remove()
  }
}

/** Writes a store, indexes it under a 256 MB heap, and returns its data folder. */
function fill({ machine, bundle }: Rig, { name, here, elsewhere }: (typeof STORES)[number]): string {
  const home = join(machine.root, `store-${here}-${elsewhere}`)
  const project = requireProject(machine.project)
  mkdirSync(home)
  writeFileSync(correctionsFile(home), generatedStore(project, here, elsewhere))
  noteVisit(home, project)
  markSeen(home, project)
  const args = ['--max-old-space-size=256', bundle('worker'), 'index']
  const started = performance.now()
  execFileSync(process.execPath, args, { env: { ...machine.env, OTW_HOME: home } })
  const seconds = ((performance.now() - started) / 1000).toFixed(1)
  console.log(`indexed in ${seconds} s, ${(statSync(indexFile(home)).size / 1e6).toFixed(1)} MB: ${name}`)
  return home
}

function casesFor({ machine, bundle }: Rig, store: string, home: string): Case[] {
  const env = { OTW_HOME: home, CLAUDE_PROJECT_DIR: machine.project, CLAUDE_CODE_ENTRYPOINT: 'cli' }
  const payload = (session: string, fields: object): string =>
    JSON.stringify({ session_id: session, cwd: machine.project, ...fields })
  const prompt = (session: string, round: number): string =>
    payload(`${session}-${round}`, { prompt: PROMPTS[round % PROMPTS.length], prompt_id: 'turn' })
  const verify = (stdout: string): void => {
    if (!stdout.includes('(in svc')) throw new Error(`nothing was recalled from ${store}: ${stdout}`)
  }
  const prompting = { args: [bundle('user-prompt-submit'), 'claude'], env, verify }
  const afterTurn = (session: string, capturing: boolean): void => {
    const captured = { host: 'claude', sessionId: session, project: requireProject(machine.project) } as const
    const turn = {
      captured: capturing ? captured : undefined,
      request: 'add it',
      answer: 'Done.',
    }
    writeState(home, { host: { name: 'claude' }, session }, TURN, { ...TURN.empty, ...turn })
  }

  const cases: Case[] = [
    {
      name: `session start, ${store}`,
      args: [bundle('session-start'), 'claude'],
      env,
      verify,
      prepare: () => rmSync(join(home, 'sessions'), { recursive: true, force: true }),
      input: (round) => payload(`start-${round}`, { source: 'startup' }),
    },
    {
      ...prompting,
      name: `prompt, ${store}`,
      prepare: (round) => afterTurn(`quiet-${round}`, false),
      input: (round) => prompt('quiet', round),
      // A headless prompt is recalled for and not queued.
      env: { ...env, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' },
    },
  ]
  const queueing: Case = {
    ...prompting,
    name: `prompt that is queued and starts the worker, ${store}`,
    prepare: (round) => afterTurn(`queued-${round}`, true),
    input: (round) => prompt('queued', round),
    verify(stdout) {
      verify(stdout)
      if (queuedNames(home).length === 0) throw new Error('nothing was queued')
      waitForWorker(home)
      rmSync(queueFolder(home), { recursive: true })
    },
  }
  return store.startsWith('100,000') ? cases : [...cases, queueing]
}

/** Lets the worker start and end, so that it neither slows the next case nor spares the next hook its start. */
function waitForWorker(home: string): void {
  do Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)
  while (isLocked(home, 'worker'))
}

async function printMemory({ machine }: Rig, { name, args, env, input }: Case): Promise<void> {
  const preload = join(machine.root, 'memory.cjs')
  writeFileSync(preload, MEMORY_REPORT)
  const { stderr } = await machine.start(['-r', preload, ...args], { env, input: input?.(3000) }).finished
  console.log(`${(Number(stderr) / 1e6).toFixed(0)} MB resident: ${name}`)
}
