import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { App } from '../app/app.ts'
import { type BenchOptions, type BenchPlan, planBench } from '../app/bench/plan.ts'
import { type BenchResults, runBench } from '../app/bench/run-bench.ts'
import { otwCommand } from '../app/installation.ts'
import { quotesOf } from '../core/bench/habit-task.ts'
import type { TrialTally } from '../core/bench/results.ts'
import { brokenGraders } from '../core/bench/tasks.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { columns } from './columns.ts'
import { isInteractive, paint, print, printAside, printJson } from './terminal.ts'

export type BenchFlags = BenchOptions & {
  json?: string | true
  list?: boolean
  keep?: boolean
  selftest?: boolean
  yes?: boolean
}

const EXIT_CODES: Record<string, number> = { missing: 3, 'logged-out': 3, 'wrong-arm': 4, interrupted: 130 }

/** Returns the exit code. */
export async function bench(app: App, flags: BenchFlags): Promise<number> {
  const broken = brokenGraders()
  if (broken.length > 0) throw new Error(`these graders misjudge their own samples: ${broken.join(', ')}`)
  const plan = planBench(app, flags)
  if (flags.selftest) print(`All ${plan.tasks.length} graders tell a passing answer from a failing one.`)
  else if (flags.list) list(plan, flags.json !== undefined)
  else if (flags.yes) return run(app, plan, flags)
  else if (flags.json === true) printJson({ ...plan, tasks: plan.tasks.map(({ id }) => id) })
  else print(...describe(plan), 'Nothing has been spent. To start, run it again with --yes.')
  return 0
}

function list({ tasks }: BenchPlan, json: boolean): void {
  if (json)
    printJson(
      tasks.map((task) => ({
        id: task.id,
        prompt: task.prompt,
        quote: task.habit?.quote ?? null,
        quotes: quotesOf(task),
        block: task.block,
      })),
    )
  else
    for (const { id, prompt, block } of tasks)
      print(paint.bold(id), prompt, paint.dim(block || '(search finds nothing)'), '')
}

function describe({ tasks, reps, runs, bin, model, corrections }: BenchPlan): string[] {
  const controls = tasks.filter((task) => quotesOf(task).length === 0).length
  return [
    `${counted(tasks.length, 'task')} (${controls} with no habit) among ${corrections} made-up corrections, ${counted(reps, 'time')} each with recall off and on.`,
    `That is ${runs} runs of ${plain(bin)} with ${plain(model)}, on your account. Each sends the host's own system prompt and gets a short answer.`,
  ]
}

async function run(app: App, plan: BenchPlan, { json, keep = false }: BenchFlags): Promise<number> {
  const say = json === true ? printAside : print
  const file =
    typeof json === 'string' ? json : join(mkdtempSync(join(tmpdir(), 'otw-results-')), 'bench.json')
  say(...describe(plan))
  const interruption = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort())
  const onProgress = (done: number): void => {
    if (isInteractive()) process.stderr.write(`\r${done} of ${plan.runs} runs`)
  }

  const results = await runBench(app, plan, { file, keep, signal: interruption.signal, onProgress })
  if (isInteractive()) printAside('')
  if (json === true) printJson(results)
  else if (results.trials.length > 0) print('', ...report(results), '')
  say(`Results: ${plain(file)}`, ...(results.keptIn ? [`Temporary folders: ${plain(results.keptIn)}`] : []))

  const { stopped, trials, planned } = results
  if (!stopped) return 0
  const fix = stopped.cause === 'wrong-arm' ? `. Are the hooks running? Run: ${otwCommand(app)} doctor` : ''
  printAside(`otw: stopped after ${trials.length} of ${planned} runs: ${plain(stopped.reason)}${fix}`)
  return EXIT_CODES[stopped.cause] ?? 1
}

function report({ tasks, habits, controls, signTest, failures }: BenchResults): string[] {
  const score = ({ passed, runs }: TrialTally): string => `${passed}/${runs}`
  const tokens = (arm: 'off' | 'on'): string => String(habits[arm].tokens + controls[arm].tokens)
  const { better, worse, tied, p } = signTest
  return [
    ...columns([
      ['task', 'recall off', 'recall on', 'right quote shown'].map(paint.bold),
      ...tasks.map(({ task, off, on, hasHabit, rightQuoteShown }) => [
        task,
        score(off),
        score(on),
        hasHabit ? `${rightQuoteShown}/${on.runs}` : paint.dim('needs none'),
      ]),
      [],
      ['habits followed', score(habits.off), score(habits.on)].map(paint.bold),
      ['other tasks right', score(controls.off), score(controls.on)],
      ['tokens', tokens('off'), tokens('on')],
    ]),
    '',
    `Sign test over habit tasks: ${better} better, ${worse} worse, ${tied} tied; two-sided p = ${p.toPrecision(2)}.`,
    ...(failures.length > 0
      ? [`${counted(failures.length, 'run')} gave no answer, and count in neither arm.`]
      : []),
  ]
}
