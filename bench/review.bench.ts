import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stagePackage } from '../scripts/stage.ts'
import { HOST_NAMES } from '../src/hosts/registry.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { recordsOfTurn, type Stop } from '../tests/support/stop-transcripts.ts'
import { type Case, compareColdStarts } from './cold-start.ts'

type Row = Stop & { id: string; host: string; send_back: boolean | null }

const OWN_ROWS = ['stops-extra', 'stops-fresh', 'stops-varied'].map((name) =>
  fileURLToPath(new URL(`data/${name}.jsonl`, import.meta.url)),
)
const TRANSCRIPT_BYTES = 200 * 1024 * 1024

/** With labelled files as arguments, only scores them. With none, scores our own and times the hook. */
export async function run(files: string[]): Promise<void> {
  const staged = await stagePackage()
  const machine = createMachine()
  try {
    for (const file of files.length > 0 ? files : OWN_ROWS) await score(machine, staged.root, file)
    if (files.length === 0)
      await compareColdStarts(
        machine,
        HOST_NAMES.flatMap((host) => stopCases(machine, staged.root, host)),
      )
  } finally {
    machine.remove()
    staged.remove()
  }
}

const asLines = (records: object[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('')

const opening = (host: string, cwd: string): string =>
  host === 'codex' ? asLines([{ type: 'session_meta', payload: { id: 's', cwd, source: 'cli' } }]) : ''

/** Each row becomes a transcript of its host, and goes through the built `otw review`. */
async function score(machine: Machine, root: string, file: string): Promise<void> {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
  const rows = lines.map((line): Row => JSON.parse(line)).filter((row) => row.send_back !== null)
  const transcripts = rows.map((row, index) => {
    const path = join(machine.root, `row-${index}.jsonl`)
    const turn = recordsOfTurn(row.host, machine.project, { ...row, request: row.request || 'Go on' })
    writeFileSync(path, opening(row.host, machine.project) + asLines(turn))
    return path
  })
  const review = await machine.start([join(root, 'bin', 'otw.mjs'), 'review', '--json', ...transcripts])
    .finished
  if (review.code !== 0) throw new Error(review.stderr)
  const turns: { file: string; sentBack: boolean }[] = JSON.parse(review.stdout).turns
  const flagged = rows.filter((_, index) =>
    turns.some((turn) => turn.sentBack && turn.file === transcripts[index]),
  )
  const due = rows.filter((row) => row.send_back)
  const hits = flagged.filter((row) => row.send_back).length
  const share = (whole: number): string => `${whole > 0 ? (hits / whole).toFixed(2) : '-'} (${hits}/${whole})`
  const wrong = rows.filter((row) => flagged.includes(row) !== row.send_back).map(({ id }) => id)
  console.log(`${file}: ${rows.length} rows, precision ${share(flagged.length)}, recall ${share(due.length)}`)
  if (wrong.length > 0) console.log(`  wrong: ${wrong.join(' ')}`)
}

function stopCases(machine: Machine, root: string, host: string): Case[] {
  const { project, home } = machine
  // The hooks keep their compiled code there.
  mkdirSync(home, { recursive: true })
  const transcript = join(machine.root, `${host}.jsonl`)
  const looks = Array.from({ length: 5 }, (_, index) => [
    {
      command: `grep -rn total src/part-${index} | head -40`,
      output_tail: 'src/cart.ts:12: total\n'.repeat(80),
    },
    { path: join(project, `src/part-${index}/cart.ts`) },
  ]).flat()
  const tools = [
    ...looks,
    { command: 'npm test 2>&1 | tail', output_tail: '12 passed' },
    { command: 'npm run lint' },
  ]
  const turn = (stop: Partial<Stop>): string =>
    asLines(recordsOfTurn(host, project, { request: 'Fix the total', tools, ...stop }))
  const history = turn({ message: 'Done.' }).repeat(500)
  writeFileSync(transcript, opening(host, project))
  for (let size = 0; size < TRANSCRIPT_BYTES; size += history.length) appendFileSync(transcript, history)

  const stop = (name: string, message: string, last: Partial<Stop>, blocks: boolean): Case => ({
    name: `Stop, ${host}, 200 MB: ${name}`,
    args: [join(root, 'plugin', 'dist', 'stop.cjs'), host],
    input: () =>
      JSON.stringify({
        session_id: 's',
        cwd: project,
        transcript_path: transcript,
        last_assistant_message: message,
      }),
    prepare() {
      rmSync(join(home, 'sessions'), { recursive: true, force: true })
      appendFileSync(transcript, turn(last))
    },
    verify(stdout) {
      if (stdout.includes('"block"') !== blocks) throw new Error(`${name}: the hook printed "${stdout}"`)
    },
  })
  const claim = 'Fixed the total. All 12 tests pass.'
  return [
    stop('an answer', 'The total comes from the cart service.', {}, false),
    stop('a true claim', claim, {}, false),
    stop('a true claim, shell parsed', claim, { tools: [...tools, { command: 'echo $(date)' }] }, false),
    stop('sent back', claim, { tools: [...tools, ...looks.slice(0, 2)] }, true),
  ]
}
