import { basename, delimiter, dirname, join, resolve } from 'node:path'
import { quotesOf } from '../../core/bench/habit-task.ts'
import type { Arm, Trial } from '../../core/bench/results.ts'
import { UsageError } from '../../core/result.ts'
import { MINUTE } from '../../core/time.ts'
import type { ModelFailure } from '../../hosts/model.ts'
import { hostNamed } from '../../hosts/registry.ts'
import { runCommand } from '../../process/run-command.ts'
import type { App } from '../app.ts'
import type { BenchPlan, PlannedTask } from './plan.ts'

const DEADLINE = 3 * MINUTE

/** The project folder that all runs share, and a data folder for each arm. */
export type Workbench = { project: string; dataDirs: Record<Arm, string> }

export type TrialFailure = { cause: ModelFailure | 'wrong-arm'; reason: string }

export async function runTrial(
  app: App,
  { host, model, bin }: BenchPlan,
  { project, dataDirs }: Workbench,
  { task, arm, rep }: { task: PlannedTask; arm: Arm; rep: number },
  signal: AbortSignal,
): Promise<Trial | TrialFailure> {
  const { bench: runner, configDir } = hostNamed(host)
  if (!runner) throw new UsageError(`the benchmark cannot run through ${host}`)
  const path = basename(bin) === bin ? app.env.PATH : [dirname(resolve(bin)), app.env.PATH].join(delimiter)
  const env = { ...app.env, PATH: path, OTW_HOME: dataDirs[arm], ...runner.env }
  const limits = { env, timeoutMs: DEADLINE, signal }
  const args = runner.args(model, join(app.dist, '..'))
  const run = await runCommand({ name: basename(bin), args, cwd: project, input: task.prompt, ...limits })
  if (!run.ok) return run
  const answer = runner.readAnswer(run, {
    model,
    instructions: '',
    input: {},
    userHome: app.userHome,
    ...limits,
  })
  if (!answer.ok) return answer

  const context = runner.contextAdded(run, configDir(app))
  if (context === undefined)
    return { cause: 'wrong-arm', reason: `${host} left no transcript to check the run by` }
  const expected = arm === 'on'
  if (context.includes('[off-the-wall]') !== expected) {
    const found = expected ? 'missing with recall on' : 'present where none was due'
    return { cause: 'wrong-arm', reason: `the briefing was ${found} (${task.id})` }
  }
  // The transcript escapes quotation marks.
  const quotes = quotesOf(task)
  const rightQuoteShown =
    quotes.length > 0 && quotes.flatMap((quote) => quote.split('"')).every((part) => context.includes(part))
  return {
    task: task.id,
    arm,
    rep,
    passed: task.passes(answer.text),
    followed: task.applying && quotes.filter((quote) => task.applying?.[quote]?.(answer.text)),
    rightQuoteShown,
    tokens: answer.tokens,
    answer: answer.text,
  }
}
