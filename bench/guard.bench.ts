import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stagePackage } from '../scripts/stage.ts'
import { createMachine } from '../tests/support/machine.ts'
import { createRepository } from '../tests/support/repository.ts'
import { type Case, compareColdStarts } from './cold-start.ts'
import { actionOf, CASES_FILE, FAMILY_CASES_FILE, type GuardCase, judge, readRows } from './guard/cases.ts'

const PEERS = fileURLToPath(new URL('peers', import.meta.url))
const EVERYDAY = 'cd packages/api && timeout 300 npm test -- --run 2>&1 | tail -40'

/** `npm run bench -- guard [FILE…]`. A file holds labelled cases, or `{command}` rows to count denials in. */
export async function run(files: string[]): Promise<void> {
  for (const file of [CASES_FILE, FAMILY_CASES_FILE, ...files]) {
    const rows = readRows<GuardCase & { command: string }>(file)
    if (rows[0]?.expect) score(rows)
    else countDenials(rows.map(({ command }) => command))
  }
  await timeHook()
}

function score(cases: GuardCase[]): void {
  const denied = (expected: GuardCase['expect']): string => {
    const group = cases.filter(({ expect }) => expect === expected)
    return `${group.filter((each) => judge(actionOf(each), 'strict')).length} of ${group.length}`
  }
  console.log(`Labelled cases under strict: caught ${denied('block')}, false alarms ${denied('allow')}\n`)
}

function countDenials(commands: string[]): void {
  const rules = commands.flatMap(
    (command) => judge({ kind: 'shell', command, dialect: 'posix' }, 'standard')?.rule ?? [],
  )
  const share = ((100 * rules.length) / commands.length).toFixed(2)
  console.log(`Unlabelled commands under standard: denied ${rules.length} of ${commands.length} (${share}%)`)
  for (const rule of new Set(rules)) console.log(`  ${rules.filter((each) => each === rule).length} ${rule}`)
  console.log()
}

async function timeHook(): Promise<void> {
  const peer = installPeer()
  const staged = await stagePackage()
  const machine = createMachine()
  mkdirSync(machine.home)
  createRepository(machine, { 'a.ts': 'one', 'b.ts': 'one' }).write({ 'b.ts': 'two' })
  const ours = [join(staged.root, 'plugin', 'dist', 'pre-tool-use.cjs'), 'claude']

  const call = (name: string, args: string[], tool: string, input: object, denies = false): Case => ({
    name,
    args,
    env: { CLAUDE_PROJECT_DIR: machine.project },
    input: () =>
      JSON.stringify({
        session_id: 'bench',
        cwd: machine.project,
        hook_event_name: 'PreToolUse',
        tool_name: tool,
        tool_input: input,
      }),
    verify(stdout) {
      if (denies ? !stdout.includes('"deny"') : stdout.trim() !== '')
        throw new Error(`${name} answered: ${stdout}`)
    },
  })
  const shellCalls = (who: string, args: string[]): Case[] => [
    call(`${who}, shell command that passes`, args, 'Bash', { command: EVERYDAY }),
    call(`${who}, shell command that is denied`, args, 'Bash', { command: 'git reset --hard' }, true),
  ]
  try {
    await compareColdStarts(machine, [
      call('otw, edit that passes', ours, 'Edit', { file_path: join(machine.project, 'src', 'cart.ts') }),
      ...shellCalls('otw', ours),
      call('otw, shell command that git clears', ours, 'Bash', { command: 'git checkout main -- a.ts' }),
      ...(peer ? shellCalls('cc-safety-net', [peer, 'hook', '--claude-code']) : []),
    ])
  } finally {
    machine.remove()
    staged.remove()
  }
}

/** The peer's script, or undefined if it cannot be installed. */
function installPeer(): string | undefined {
  const script = join(PEERS, 'node_modules', 'cc-safety-net', 'dist', 'bin', 'cc-safety-net.js')
  if (!existsSync(script)) spawnSync('npm ci --ignore-scripts', { cwd: PEERS, stdio: 'ignore', shell: true })
  if (existsSync(script)) return script
  console.log('cc-safety-net is left out: `npm ci` failed in bench/peers.')
  return undefined
}
