import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stagePackage } from '../scripts/stage.ts'
import { requireProject } from '../src/app/projects.ts'
import { HOST_NAMES, hostNamed } from '../src/hosts/registry.ts'
import { correctionsFile } from '../src/store/corrections-file.ts'
import { markSeen, noteVisit } from '../src/store/places.ts'
import { DIALECTS } from '../tests/support/host-dialects.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { recordsOfTurn } from '../tests/support/stop-transcripts.ts'
import { jsonLines } from '../tests/support/transcripts.ts'
import { type Case, compareColdStarts } from './cold-start.ts'
import { generatedStore } from './generated-store.ts'

const PROMPT = 'add a migration for the new coupon column and write tests for it'
const CLAIM = 'Fixed the total. All 12 tests pass.'
const TOOLS = [
  { command: 'grep -rn total src | head -40', output_tail: 'src/cart.ts:12: total\n'.repeat(80) },
  { path: 'src/cart.ts' },
  { command: 'npm test 2>&1 | tail', output_tail: '12 passed' },
]

/** Times each host's hooks side by side, in a running session with 1,000 corrections. Arguments name the hosts. */
export async function run(hosts: string[]): Promise<void> {
  const staged = await stagePackage()
  const machine = createMachine()
  const dist = join(staged.root, 'plugin', 'dist')
  try {
    const project = requireProject(machine.project)
    mkdirSync(machine.home)
    writeFileSync(correctionsFile(machine.home), generatedStore(project, 1000, 0))
    // Starting the worker is timed by the `hooks` benchmark.
    writeFileSync(join(machine.home, 'config.json'), '{"capture":false}')
    noteVisit(machine.home, project)
    markSeen(machine.home, project)
    await machine.start([join(dist, 'worker.cjs'), 'index']).finished
    const chosen = hosts.length > 0 ? hosts : HOST_NAMES
    await compareColdStarts(
      machine,
      chosen.flatMap((host) => casesFor(machine, dist, host)),
    )
  } finally {
    machine.remove()
    staged.remove()
  }
}

function casesFor(machine: Machine, dist: string, host: string): Case[] {
  const open = (id: string) => {
    const dialect = DIALECTS[host]?.({ ...machine, id, folder: machine.project, headless: false })
    if (!dialect) throw new Error(`${host} is not a host`)
    return dialect
  }
  const session = open('running')
  const addTurn = (): void =>
    appendFileSync(
      session.transcript,
      jsonLines(recordsOfTurn(host, machine.project, { request: PROMPT, tools: TOOLS, message: CLAIM })),
    )
  const call = (
    name: string,
    hook: string,
    event: string,
    fields: Record<string, unknown>,
    more: Partial<Case> = {},
  ): Case => ({
    name: `${host}: ${name}`,
    args: [join(dist, `${hook}.cjs`), host],
    env: session.env,
    input: (turn) => JSON.stringify(session.payload(event, fields, { turn, typed: true })),
    verify(stdout) {
      if (/"reason"|"deny"|failed \(/.test(stdout)) throw new Error(`${host}, ${name}: ${stdout}`)
    },
    ...more,
  })
  const shell = {
    tool_name: 'Bash',
    tool_input: { command: 'git status --short && npm test 2>&1 | tail -20' },
  }
  const edit = { tool_name: 'Write', tool_input: { file_path: join(machine.project, 'src', 'cart.ts') } }
  const first: Partial<Case> = {
    input: (turn) =>
      JSON.stringify(
        open(`new-${turn}`).payload('UserPromptSubmit', { prompt: PROMPT }, { turn, typed: true }),
      ),
  }
  const { transcript, limits } = hostNamed(host)
  return [
    call('prompt', 'user-prompt-submit', 'UserPromptSubmit', { prompt: PROMPT }, { prepare: addTurn }),
    ...(transcript?.lostContext
      ? [call('prompt that also gives the briefing', 'user-prompt-submit', '', {}, first)]
      : []),
    call('shell command', 'pre-tool-use', 'PreToolUse', shell),
    call('edit', 'pre-tool-use', 'PreToolUse', edit),
    ...(limits.contextAfterAction ? [call('after a call', 'post-tool-use', 'PostToolUse', shell)] : []),
    call('Stop', 'stop', 'Stop', { last_assistant_message: CLAIM }, { prepare: addTurn }),
  ]
}
