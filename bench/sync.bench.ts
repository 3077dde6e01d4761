import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stagePackage } from '../scripts/stage.ts'
import { isLocked } from '../src/store/lock.ts'
import { type Project, projectAt } from '../src/store/project.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { fakeClone } from '../tests/support/machines.ts'
import { type Case, compareColdStarts } from './cold-start.ts'
import { generatedStore } from './generated-store.ts'
import { BUNDLED_SETS, readRecallSet } from './recall-sets.ts'

const RECORDS = 10_000
const TEAM_SIZES = [20, 200]

/** `npm run bench -- sync`: a folder sync of 10,000 records, and what shared corrections add to a hook. */
export async function run(): Promise<void> {
  const staged = await stagePackage()
  const [laptop, desktop, teammate] = [createMachine(), createMachine(), createMachine()]
  try {
    await timeSync(staged.root, laptop, desktop)
    await timeHooks(staged.root, teammate)
  } finally {
    for (const machine of [laptop, desktop, teammate]) machine.remove()
    staged.remove()
  }
}

async function otw(packageRoot: string, machine: Machine, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await machine.start([join(packageRoot, 'bin', 'otw.mjs'), ...args])
    .finished
  if (code !== 0) throw new Error(stderr)
  return stdout
}

async function timeSync(packageRoot: string, laptop: Machine, desktop: Machine): Promise<void> {
  for (const { project, home } of [laptop, desktop]) {
    fakeClone(project)
    mkdirSync(home)
    writeFileSync(join(home, 'config.json'), '{"capture": false}')
  }
  const store = generatedStore(projectAt(laptop.project) as Project, RECORDS, 0)
  writeFileSync(join(laptop.home, 'corrections.jsonl'), store)

  async function once(name: string, machine: Machine, expected: string, ...args: string[]): Promise<void> {
    const started = performance.now()
    const output = await otw(packageRoot, machine, 'sync', ...args)
    if (!output.includes(expected)) throw new Error(`${name}: ${output}`)
    console.log(`${((performance.now() - started) / 1000).toFixed(2)} s  ${name}`)
    do await sleep(1000)
    while (isLocked(machine.home, 'index') || isLocked(machine.home, 'worker'))
  }
  const target = join(laptop.root, 'cloud')
  await once('the first sync', laptop, 'Wrote', target, '--yes')
  await once("another machine's first sync", desktop, `${RECORDS} added`, target, '--yes')
  writeFileSync(join(laptop.home, 'corrections.jsonl'), store.replace('"pinned":false', '"pinned":true'))
  await once('sending one edit', laptop, 'Wrote')
  await once('receiving one edit', desktop, '1 changed')
  await otw(packageRoot, laptop, 'sync')

  const args = [join(packageRoot, 'bin', 'otw.mjs'), 'sync']
  await compareColdStarts(
    laptop,
    [{ name: 'sync with nothing new', args, verify: holding('Nothing new') }],
    15,
  )
}

async function timeHooks(packageRoot: string, machine: Machine): Promise<void> {
  const samples = BUNDLED_SETS.flatMap((file) => readRecallSet(file).corrections)
  const cases: Case[] = []
  for (const size of [0, ...TEAM_SIZES]) {
    const cwd = fakeClone(join(machine.userHome, `team-of-${size}`))
    if (size > 0) mkdirSync(join(cwd, '.otw'))
    for (const [index, { quote, cues }] of samples.slice(0, size).entries()) {
      const rules = index % 10 === 0 ? [{ program: `tool${index}` }] : []
      writeFileSync(join(cwd, '.otw', `${index}.json`), JSON.stringify({ quote, cues, rules }))
    }
    await otw(packageRoot, machine, 'add', 'write dates with dots', '--cwd', cwd)
    await otw(packageRoot, machine, 'accept', '--yes', '--cwd', cwd)
    const hook = (name: string, fields: object): Case => ({
      name: `${name}, ${size} shared`,
      args: [join(packageRoot, 'plugin', 'dist', `${name}.cjs`), 'claude'],
      input: () => JSON.stringify({ session_id: `s${size}`, cwd, ...fields }),
    })
    cases.push(
      hook('user-prompt-submit', { prompt: 'add a discount to the checkout total' }),
      hook('pre-tool-use', { tool_name: 'Bash', tool_input: { command: 'git status' } }),
    )
  }
  await otw(packageRoot, machine, 'config', 'set', 'capture', 'false')
  await compareColdStarts(machine, cases)
}

const holding = (expected: string) => (stdout: string) => {
  if (!stdout.includes(expected)) throw new Error(`expected "${expected}", and got: ${stdout}`)
}
