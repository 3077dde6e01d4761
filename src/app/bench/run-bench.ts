import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Arm, type BenchSummary, summarise, type Trial } from '../../core/bench/results.ts'
import { habitStore } from '../../core/bench/store.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { writeSettings } from '../../store/config-file.ts'
import type { App } from '../app.ts'
import { changeCorrections } from '../corrections/change.ts'
import { requireProject } from '../projects.ts'
import type { BenchPlan } from './plan.ts'
import { runTrial, type TrialFailure, type Workbench } from './run-trial.ts'

export type BenchResults = BenchSummary & {
  host: string
  model: string
  planned: number
  trials: Trial[]
  /** Runs that gave no answer. They count in neither arm. */
  failures: TrialFailure[]
  /** Why it ended early. */
  stopped?: TrialFailure | { cause: 'interrupted'; reason: string }
  keptIn?: string
}

export type BenchRun = { file: string; keep: boolean; signal: AbortSignal; onProgress(done: number): void }

/** After one of these, every later run would fail too or prove nothing. */
const FATAL: readonly TrialFailure['cause'][] = [
  'missing',
  'logged-out',
  'no-model',
  'plan-limit',
  'wrong-arm',
]
const MOST_FAILURES = 5

/** Writes the results to `file` after every run, so that an interruption loses nothing that was paid for. */
export async function runBench(
  app: App,
  plan: BenchPlan,
  { file, keep, signal, onProgress }: BenchRun,
): Promise<BenchResults> {
  const root = mkdtempSync(join(tmpdir(), 'otw-bench-'))
  const trials: Trial[] = []
  const failures: TrialFailure[] = []
  const save = (stopped?: BenchResults['stopped']): BenchResults => {
    const { host, model, runs: planned } = plan
    const results = {
      host,
      model,
      planned,
      ...summarise(trials),
      trials,
      failures,
      stopped,
      keptIn: keep ? root : undefined,
    }
    // With no finished trial, earlier results in the file are not overwritten.
    if (trials.length > 0 || statSync(file).size === 0)
      writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`)
    return results
  }

  try {
    // Fails now, before anything is spent, if the file cannot be written.
    appendFileSync(file, '')
    const workbench = await setUp(app, root)
    for (let rep = 1; rep <= plan.reps; rep++) {
      // The arms of a task run back to back and take turns going first, so that drift hits both alike.
      const arms: Arm[] = rep % 2 === 1 ? ['on', 'off'] : ['off', 'on']
      for (const run of plan.tasks.flatMap((task) => arms.map((arm) => ({ task, arm, rep })))) {
        const outcome = await runTrial(app, plan, workbench, run, signal)
        if (!('cause' in outcome)) trials.push(outcome)
        else if (!signal.aborted) failures.push({ cause: outcome.cause, reason: outcome.reason })
        if (signal.aborted) return save({ cause: 'interrupted', reason: 'interrupted' })
        if ('cause' in outcome && (FATAL.includes(outcome.cause) || failures.length >= MOST_FAILURES)) {
          return save(failures.at(-1))
        }
        save()
        onProgress(trials.length + failures.length)
      }
    }
    return save(trials.length === 0 ? failures.at(-1) : undefined)
  } finally {
    if (!keep) rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** The arms differ in `recall` alone. Capture, routing and review are off, and the user's data is not touched. */
async function setUp(app: App, root: string): Promise<Workbench> {
  const workbench = {
    project: join(root, 'project'),
    dataDirs: { off: join(root, 'off'), on: join(root, 'on') },
  }
  mkdirSync(workbench.project)
  const { key, folder } = requireProject(workbench.project)
  const corrections = habitStore({ project: key, folder }, app.now())
  for (const [arm, dataDir] of Object.entries(workbench.dataDirs)) {
    await writeSettings(dataDir, {
      recall: arm === 'on',
      capture: false,
      routing: false,
      'review.mode': 'off',
    })
    await changeCorrections({ ...app, dataDir, settings: defaultSettings() }, (store) => {
      for (const correction of corrections) store.add(correction)
    })
  }
  return workbench
}
