import { quotesOf } from './habit-task.ts'
import { HABIT_TASKS } from './tasks.ts'

export type Arm = 'off' | 'on'

export type Trial = {
  task: string
  arm: Arm
  rep: number
  passed: boolean
  /** Of a feature request: the quotes that the answer follows. */
  followed?: string[]
  /** The host's transcript shows all of the task's own corrections in the agent's context. */
  rightQuoteShown: boolean
  tokens: number
  answer: string
}

export type TrialTally = { passed: number; runs: number; tokens: number }

export type TaskResult = Record<Arm, TrialTally> & {
  task: string
  hasHabit: boolean
  rightQuoteShown: number
}

export type BenchSummary = {
  tasks: TaskResult[]
  habits: Record<Arm, TrialTally>
  /** The tasks that need no habit. A drop here is harm. */
  controls: Record<Arm, TrialTally>
  /** Paired by task, not by run: repeats of one prompt are not independent. */
  signTest: { better: number; worse: number; tied: number; p: number }
}

export function summarise(trials: readonly Trial[]): BenchSummary {
  const tasks = HABIT_TASKS.flatMap((definition): TaskResult[] => {
    const { id } = definition
    const own = trials.filter(({ task }) => task === id)
    const rightQuoteShown = own.filter((trial) => trial.rightQuoteShown).length
    return own.length > 0
      ? [{ task: id, hasHabit: quotesOf(definition).length > 0, rightQuoteShown, ...byArm(own) }]
      : []
  })
  const withHabit = tasks.filter(({ hasHabit }) => hasHabit)
  const needsHabit = ({ task }: Trial): boolean => withHabit.some((result) => result.task === task)
  const signs = withHabit
    .filter(({ on, off }) => on.runs > 0 && off.runs > 0)
    .map(({ on, off }) => Math.sign(on.passed * off.runs - off.passed * on.runs))
  const [better = 0, worse = 0, tied = 0] = [1, -1, 0].map(
    (wanted) => signs.filter((sign) => sign === wanted).length,
  )
  return {
    tasks,
    habits: byArm(trials.filter(needsHabit)),
    controls: byArm(trials.filter((trial) => !needsHabit(trial))),
    signTest: { better, worse, tied, p: signTest(better, worse) },
  }
}

/** Exact and two-sided: how often fair coins would split at least this unevenly. */
export function signTest(better: number, worse: number): number {
  const pairs = better + worse
  let ways = 1
  let tail = 0
  for (let count = 0; count <= Math.min(better, worse); count++) {
    tail += ways
    ways = (ways * (pairs - count)) / (count + 1)
  }
  return Math.min(1, (2 * tail) / 2 ** pairs)
}

function byArm(trials: readonly Trial[]): Record<Arm, TrialTally> {
  const tally = (arm: Arm): TrialTally => {
    const own = trials.filter((trial) => trial.arm === arm)
    const tokens = own.reduce((sum, trial) => sum + trial.tokens, 0)
    return { passed: own.filter(({ passed }) => passed).length, runs: own.length, tokens }
  }
  return { off: tally('off'), on: tally('on') }
}
