import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { stagePackage } from '../scripts/stage.ts'
import { resumedTurnsIn } from '../src/core/conversation/turns.ts'
import { type Facts, factsOf } from '../src/core/review/facts.ts'
import { finishedTurnOf } from '../src/core/review/finished-turn.ts'
import { needsReader, parseReading, READER_INSTRUCTIONS, readerInput } from '../src/core/review/reader.ts'
import { reviewFacts } from '../src/core/review/review-turn.ts'
import { defaultSettings } from '../src/core/settings/settings.ts'
import { HOST_NAMES, hostNamed } from '../src/hosts/registry.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { recordsOfTurn, type Stop } from '../tests/support/stop-transcripts.ts'
import { type Case, compareColdStarts } from './cold-start.ts'

type Row = Stop & { id: string; host: string; send_back: boolean | null }

/** A row, written out as a transcript of its host. */
type WrittenRow = Row & { transcript: string }

const OWN_ROWS = ['stops-extra', 'stops-fresh', 'stops-varied', 'stops-2', 'stops-3'].map((name) =>
  fileURLToPath(new URL(`data/${name}.jsonl`, import.meta.url)),
)
const TRANSCRIPT_BYTES = 200 * 1024 * 1024

/**
 * With no arguments, scores the rules on our own labelled files and times the Stop hook.
 *
 *   FILE...                        scores the rules on these labelled files
 *   --reader-inputs OUT FILE       writes a line {id, instructions, input} for each row that needs the reader
 *   --reader-answers ANSWERS FILE  scores with the reader's answers, each a line {id, answer}
 *   --transcripts FILE...          counts the turns of real sessions that go back, and that need the reader
 */
export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'reader-inputs': { type: 'string' },
      'reader-answers': { type: 'string' },
      transcripts: { type: 'boolean' },
    },
  })
  if (values.transcripts) return countTurns(files)
  const { 'reader-inputs': inputs, 'reader-answers': answers } = values
  const machine = createMachine()
  try {
    if (inputs === undefined && answers === undefined) return await measureBuilt(machine, files)
    const [file] = files
    if (file === undefined || files.length > 1) throw new Error('Name one labelled file.')
    const rows = writeRows(machine, file)
    if (inputs !== undefined) writeReaderInputs(rows, inputs)
    if (answers !== undefined) scoreAnswers(file, rows, answers)
  } finally {
    machine.remove()
  }
}

async function measureBuilt(machine: Machine, files: string[]): Promise<void> {
  const staged = await stagePackage()
  try {
    for (const file of files.length > 0 ? files : OWN_ROWS) await scoreRules(machine, staged.root, file)
    if (files.length === 0)
      await compareColdStarts(
        machine,
        HOST_NAMES.flatMap((host) => stopCases(machine, staged.root, host)),
      )
  } finally {
    staged.remove()
  }
}

const asLines = (records: object[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('')

const readLines = <T>(file: string): T[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line))

const opening = (host: string, cwd: string): string =>
  host === 'codex' ? asLines([{ type: 'session_meta', payload: { id: 's', cwd, source: 'cli' } }]) : ''

function writeRows(machine: Machine, file: string): WrittenRow[] {
  return readLines<Row>(file).map((row, index) => {
    const transcript = join(machine.root, `row-${index}.jsonl`)
    const turn = recordsOfTurn(row.host, machine.project, { ...row, request: row.request || 'Go on' })
    writeFileSync(transcript, opening(row.host, machine.project) + asLines(turn))
    return { ...row, transcript }
  })
}

function factsIn(host: string, file: string): Facts[] {
  const { entries = [], session } =
    hostNamed(host).transcript?.read(file, { steps: true, headless: true }) ?? {}
  return [...resumedTurnsIn(entries)].map(({ entries, interrupted }) =>
    factsOf(finishedTurnOf(entries, session?.folder, interrupted), defaultSettings().review),
  )
}

function factsOfRow({ id, host, transcript }: WrittenRow): Facts {
  const facts = factsIn(host, transcript).at(-1)
  if (!facts) throw new Error(`Row ${id} holds no turn.`)
  return facts
}

function printScore(file: string, all: WrittenRow[], isSentBack: (row: WrittenRow) => boolean): void {
  const rows = all.filter((row) => row.send_back !== null)
  const flagged = rows.filter(isSentBack)
  const due = rows.filter((row) => row.send_back)
  const hits = flagged.filter((row) => row.send_back).length
  const share = (whole: number): string => `${whole > 0 ? (hits / whole).toFixed(2) : '-'} (${hits}/${whole})`
  const wrong = rows.filter((row) => flagged.includes(row) !== row.send_back).map(({ id }) => id)
  const asked = all.map(factsOfRow).filter(needsReader).length
  console.log(
    `${file}: ${rows.length} rows, precision ${share(flagged.length)}, recall ${share(due.length)}, reader needed for ${asked} of ${all.length}`,
  )
  if (wrong.length > 0) console.log(`  wrong: ${wrong.join(' ')}`)
}

/** The rows go through the built `otw review`. */
async function scoreRules(machine: Machine, root: string, file: string): Promise<void> {
  const rows = writeRows(machine, file)
  const transcripts = rows.map(({ transcript }) => transcript)
  const review = await machine.start([join(root, 'bin', 'otw.mjs'), 'review', '--json', ...transcripts])
    .finished
  if (review.code !== 0) throw new Error(review.stderr)
  const turns: { file: string; sentBack: boolean }[] = JSON.parse(review.stdout).turns
  const lastTurns = new Map(turns.map((turn) => [turn.file, turn.sentBack]))
  printScore(file, rows, ({ transcript }) => lastTurns.get(transcript) === true)
}

function writeReaderInputs(rows: WrittenRow[], file: string): void {
  const inputs = rows.flatMap((row) => {
    const facts = factsOfRow(row)
    return needsReader(facts)
      ? { id: row.id, instructions: READER_INSTRUCTIONS, input: readerInput(facts) }
      : []
  })
  writeFileSync(file, asLines(inputs))
  console.log(`${file}: ${inputs.length} of ${rows.length} rows need the reader`)
}

/** As in the hook, the rules decide where an answer is missing or refused. */
function scoreAnswers(file: string, rows: WrittenRow[], answersFile: string): void {
  const answers = readLines<{ id: string; answer: unknown }>(answersFile)
  printScore(file, rows, (row) => {
    const facts = factsOfRow(row)
    if (!needsReader(facts)) return reviewFacts(facts).findings.length > 0
    const answer = answers.find(({ id }) => id === row.id)?.answer ?? ''
    const reading = parseReading(typeof answer === 'string' ? answer : JSON.stringify(answer))
    if (!reading.ok) console.log(`  ${row.id}: ${answer === '' ? 'no answer' : reading.reason}`)
    return reviewFacts(facts, { reading: reading.ok ? reading.value : undefined }).findings.length > 0
  })
}

function countTurns(files: string[]): void {
  // No host's reader finds a turn in another's records.
  const all = files.flatMap((file) => HOST_NAMES.flatMap((host) => factsIn(host, file)))
  const turns = all.filter(({ turn }) => turn.message !== '')
  const sentBack = turns.filter((facts) => reviewFacts(facts).findings.length > 0).length
  const asked = turns.filter(needsReader).length
  console.log(`${turns.length} turns with a final message: ${sentBack} go back, reader needed for ${asked}`)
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
        prompt_response: message,
      }),
    prepare() {
      rmSync(join(home, 'sessions'), { recursive: true, force: true })
      // These two hosts have written the final message by the time that their hook runs.
      appendFileSync(transcript, turn(/gemini|copilot/.test(host) ? { ...last, message } : last))
    },
    verify(stdout) {
      if (stdout.includes('"reason"') !== blocks) throw new Error(`${name}: the hook printed "${stdout}"`)
    },
  })
  const label = { path: join(project, 'src/bar.tsx'), before: '<b>Save</b>', after: '<b>Archive</b>' }
  const claim = 'Fixed the total. All 12 tests pass.'
  return [
    stop(
      'an answer',
      'The total comes from the cart service. It looks up each price, and no test covers that.',
      { tools: looks.filter(({ command }) => command) },
      false,
    ),
    stop('a new label', 'The button now says Archive.', { tools: [label] }, false),
    stop(
      'a true claim of a build',
      'Fixed the total. The build passes.',
      { tools: [...looks, { command: 'npm run build' }] },
      false,
    ),
    stop('a true claim', claim, {}, false),
    stop('a true claim, shell parsed', claim, { tools: [...tools, { command: 'echo $(date)' }] }, false),
    stop('sent back', claim, { tools: [...tools, ...looks.slice(0, 2)] }, true),
  ]
}
