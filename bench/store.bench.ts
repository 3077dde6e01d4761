import { spawnSync } from 'node:child_process'
import { mkdirSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stagePackage } from '../scripts/stage.ts'
import { requireProject } from '../src/app/projects.ts'
import { correctionsFile } from '../src/store/corrections-file.ts'
import { isLocked } from '../src/store/lock.ts'
import { enqueue, queuedNames } from '../src/store/queue.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { median } from './cold-start.ts'
import { generatedStore } from './generated-store.ts'

const ROUNDS = 5
const SMALL_HEAP = '--max-old-space-size=256'

type Timer = (args: string[], options?: { output?: string }) => number

/** `npm run bench -- store`: a change to one record of a large store, large transfers in a small heap, and a full queue. */
export async function run(): Promise<void> {
  const staged = await stagePackage()
  const dist = join(staged.root, 'plugin', 'dist')
  const onMachine = async (
    measure: (machine: Machine, time: Timer) => Promise<void> | void,
  ): Promise<void> => {
    const machine = createMachine()
    mkdirSync(machine.home)
    try {
      await measure(machine, timerOn(machine))
      await indexerEnded(machine)
    } finally {
      machine.remove()
    }
  }
  try {
    for (const size of [10_000, 100_000])
      await onMachine((machine, time) => changeRecords(machine, time, dist, size))
    for (const length of [500, 5000])
      await onMachine((machine, time) => drainQueue(machine, time, dist, length))
  } finally {
    staged.remove()
  }
}

function timerOn({ env, project: cwd, root }: Machine): Timer {
  return (args, { output = join(root, 'output') } = {}) => {
    const started = performance.now()
    const { status, stderr } = spawnSync(process.execPath, args, {
      env,
      cwd,
      stdio: ['ignore', openSync(output, 'w'), 'pipe'],
    })
    if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}`)
    return performance.now() - started
  }
}

async function indexerEnded({ home }: Machine): Promise<void> {
  do await sleep(500)
  while (isLocked(home, 'index') || isLocked(home, 'worker'))
}

async function changeRecords(machine: Machine, time: Timer, dist: string, size: number): Promise<void> {
  const cli = join(dist, 'cli.cjs')
  const store = generatedStore(requireProject(machine.project), 1000, size - 1000)
  writeFileSync(correctionsFile(machine.home), store)
  writeFileSync(join(machine.home, 'config.json'), '{"capture": false}')
  const ids = store.split('\n', ROUNDS).map((line) => JSON.parse(line).id)
  time([join(dist, 'worker.cjs'), 'index'])
  const start = median(ids.map(() => time(['-e', '0'])))
  const commands: Record<string, (id: string) => string[]> = {
    pin: (id) => ['edit', id, '--pin'],
    edit: (id) => ['edit', id, '--quote', `other words for ${id}`],
    forget: (id) => ['forget', id, '--yes'],
  }
  for (const [name, args] of Object.entries(commands)) {
    const times: number[] = []
    for (const id of ids) {
      times.push(time([cli, ...args(id)]))
      await indexerEnded(machine)
    }
    const ms = median(times)
    console.log(`${(ms / start).toFixed(1)}x node -e 0, ${ms.toFixed(0)} ms: ${name} among ${size} records`)
  }

  const exported = join(machine.root, 'export.jsonl')
  const listing = time([SMALL_HEAP, cli, 'list', '--all', '--json'])
  const exporting = time([SMALL_HEAP, cli, 'export'], { output: exported })
  rmSync(correctionsFile(machine.home))
  const importing = time([SMALL_HEAP, cli, 'import', exported])
  const seconds = [listing, exporting, importing].map((ms) => `${(ms / 1000).toFixed(1)} s`)
  console.log(
    `list, export and import of ${(statSync(exported).size / 2 ** 20).toFixed(0)} MiB in a 256 MB heap: ${seconds.join(', ')}`,
  )
}

function drainQueue({ home, project: folder }: Machine, time: Timer, dist: string, length: number): void {
  writeFileSync(join(home, 'config.json'), '{"judge": {"mode": "offline"}}')
  const project = requireProject(folder)
  for (let index = 0; index < length; index++) {
    const reply = index % 5 === 0 ? `never use helper${index} here` : `now add page ${index}`
    const exchange = { request: 'build it', answer: 'Done.', reply, via: 'prompt' } as const
    enqueue(home, {
      host: 'claude',
      sessionId: `s${index % 50}`,
      project,
      at: Date.now() - length + index,
      exchange,
    })
  }
  const ms = time([join(dist, 'worker.cjs')])
  if (queuedNames(home).length > 0) throw new Error('The worker left messages in the queue.')
  console.log(
    `${(ms / length).toFixed(2)} ms a message, ${ms.toFixed(0)} ms: a queue of ${length}, judged offline`,
  )
}
