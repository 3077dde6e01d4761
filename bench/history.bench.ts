import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stagePackage } from '../scripts/stage.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { jsonLines, type Move, sessionRecords, uuidOf } from '../tests/support/transcripts.ts'

const MB = 1024 * 1024
const ROUNDS = 3
const TURNS_PER_SESSION = 25
const CALLS_PER_TURN = 10

/** Most results are short, and a few file reads and logs make up most of the bytes. */
const OUTPUT_SIZES = [80, 200, 400, 700, 1200, 2500, 4000, 7000, 12_000, 30_000, 150]

const SOURCE_LINE = '  const total = items.map((item) => ({ ...item, "label": `#1` })) // 합계 → "sum"\n'

/** Streams in the same way as the reader, so that the parsing is all that differs. */
const BASELINE = `
const fs = require('node:fs')
const buffer = Buffer.allocUnsafe(256 * 1024)
for (const file of JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))) {
  const descriptor = fs.openSync(file, 'r')
  let rest = Buffer.alloc(0)
  for (let length; (length = fs.readSync(descriptor, buffer)) > 0; ) {
    const bytes = Buffer.concat([rest, buffer.subarray(0, length)])
    let start = 0
    for (let end; (end = bytes.indexOf(10, start)) >= 0; start = end + 1) JSON.parse(bytes.toString('utf8', start, end))
    rest = bytes.subarray(start)
  }
  fs.closeSync(descriptor)
}`

const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`

/** `npm run bench -- history [MEGABYTES] [--ascii]`: the whole `otw report --offline` against parsing every line. */
export async function run(args: string[]): Promise<void> {
  const megabytes = Number(args.find((arg) => arg !== '--ascii') ?? 1024)
  if (!(megabytes > 0)) throw new Error('Give the size of the history in megabytes.')
  // Decoding is quicker for plain ASCII, which makes it the harder case to beat.
  const line = args.includes('--ascii') ? SOURCE_LINE.replace(/[^ -~\n]/g, '') : SOURCE_LINE
  const staged = await stagePackage()
  console.log(
    '| History | Exchanges | Report | Parse every line | Ratio | CPU ratio | Peak memory |\n|---|---|---|---|---|---|---|',
  )
  try {
    for (const size of [megabytes / 10, megabytes]) {
      const machine = createMachine()
      await measure(machine, staged.root, size, line).finally(machine.remove)
    }
  } finally {
    staged.remove()
  }
}

async function measure(
  machine: Machine,
  packageRoot: string,
  megabytes: number,
  line: string,
): Promise<void> {
  const scratch = (name: string, content: string): string => {
    writeFileSync(join(machine.root, name), content)
    return join(machine.root, name)
  }
  const files = ['claude', 'codex'].flatMap((host) => generate(machine, host, (megabytes * MB) / 2, line))
  const preload = ['-r', scratch('usage.cjs', REPORT_USAGE)]
  const baseline = [
    ...preload,
    scratch('baseline.cjs', BASELINE),
    scratch('files.json', JSON.stringify(files)),
  ]
  const otw = [
    ...preload,
    join(packageRoot, 'bin', 'otw.mjs'),
    'report',
    '--offline',
    '--days',
    '0',
    '--json',
  ]

  const reports: Timed[] = []
  const parses: Timed[] = []
  for (let round = 0; round < ROUNDS; round++) {
    reports.push(await timed(machine, otw))
    parses.push(await timed(machine, baseline))
  }
  const { found } = JSON.parse(reports[0]?.stdout ?? '{}')
  if (found !== files.length * TURNS_PER_SESSION)
    throw new Error(`The report found ${found} exchanges, not all.`)
  const best = (runs: Timed[], clock: 'seconds' | 'cpu'): number => Math.min(...runs.map((one) => one[clock]))
  const cells = [
    `${megabytes.toFixed(0)} MB`,
    found,
    ...[reports, parses].map((runs) => `${best(runs, 'seconds').toFixed(2)} s`),
    ...(['seconds', 'cpu'] as const).map((clock) => (best(reports, clock) / best(parses, clock)).toFixed(2)),
    `${Math.max(...reports.map(({ peakMegabytes }) => peakMegabytes)).toFixed(0)} MB`,
  ]
  console.log(`| ${cells.join(' | ')} |`)
}

type Timed = { stdout: string; seconds: number; cpu: number; peakMegabytes: number }

async function timed(machine: Machine, args: string[]): Promise<Timed> {
  const start = performance.now()
  const { code, stdout, stderr } = await machine.start(args).finished
  if (code !== 0) throw new Error(stderr)
  const seconds = (performance.now() - start) / 1000
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.slice(stderr.lastIndexOf('{')))
  return { stdout, seconds, cpu: userCPUTime + systemCPUTime, peakMegabytes: maxRSS / 1024 }
}

function generate({ userHome }: Machine, host: string, bytes: number, line: string): string[] {
  const folder = join(userHome, `.${host}`, host === 'claude' ? 'projects' : 'sessions')
  mkdirSync(folder, { recursive: true })
  const outputs = OUTPUT_SIZES.map((size) => line.repeat(Math.ceil(size / line.length)))
  const files: string[] = []
  for (let written = 0; written < bytes; ) {
    const id = uuidOf(`${host} ${files.length}`)
    const file = join(folder, `${host === 'codex' ? 'rollout-' : ''}${id}.jsonl`)
    const moves = Array.from({ length: TURNS_PER_SESSION }, (_, turn) => turnOf(turn, outputs)).flat()
    const start = Date.UTC(2026, 0, 1, files.length)
    writeFileSync(file, jsonLines(sessionRecords(host, moves, { id, start })))
    written += statSync(file).size
    files.push(file)
  }
  return files
}

function turnOf(turn: number, outputs: readonly string[]): Move[] {
  const calls = Array.from({ length: CALLS_PER_TURN }, (_, call) => ({
    run: `sed -n 1,200p src/orders/part-${call}.ts`,
    output: outputs[(turn * CALLS_PER_TURN + call) % outputs.length],
  }))
  return [
    {
      type:
        turn % 4
          ? `Add step ${turn} to the order import`
          : `No, step ${turn} is still wrong. Use the existing helper.`,
    },
    { say: 'I will read the modules involved first.' },
    ...calls,
    { edit: 'src/orders/import.ts' },
    { say: 'The import now handles this step, and its totals are rounded once at the end. '.repeat(8) },
  ]
}
