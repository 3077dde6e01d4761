import type { Step } from '../conversation/entry.ts'
import type { CheckKind } from './check-commands.ts'
import type { OutputSign } from './output-signs.ts'
import type { RunnerOutput } from './runner-output.ts'

/**
 * `unclear` gets the benefit of the doubt. `empty` is a test run in which no test ran, and `not-started`
 * a missing program or a refusal.
 */
export type CheckResult = 'passed' | 'failed' | 'unclear' | 'empty' | 'not-started' | 'running'

export type CommandEnd = {
  outcome: Step['outcome']
  /** Read when it is first needed. */
  output(): RunnerOutput
  /** The step's exit status is this command's own: no pipe, `||` or later command hides it. */
  ownsStatus: boolean
  /** The kinds of the other checks in the same command line, which share its output. */
  otherKinds: CheckKind[]
}

const hasTests = (kind: CheckKind): boolean => kind === 'test' || kind === 'suite'

/** Half of all test commands are piped and then exit 0 whatever happened, so the output is read too. */
export function resultOfCheck(kind: CheckKind, end: CommandEnd): CheckResult {
  const { outcome, ownsStatus, otherKinds } = end
  if (outcome === 'refused') return 'not-started'
  if (outcome === 'running') return 'running'
  const exitedWell = outcome === 'ok' && ownsStatus
  if (exitedWell && !hasTests(kind)) return 'passed'
  const output = end.output()
  const shows = (...signs: OutputSign[]): boolean => signs.some((sign) => output.lineOf(sign) >= 0)
  // The product may well be meant to end in an error, so only a crash counts against it.
  if (kind === 'run') return shows('notStarted') ? 'not-started' : shows('crashed') ? 'failed' : 'unclear'

  if (hasTests(kind) && output.verdict === 'empty') return 'empty'
  if (exitedWell) {
    // A script can swallow the runner's exit status.
    if (!output.summary?.isBare && output.failedAt > (output.summary?.passedAt ?? -1)) return 'failed'
    return output.passedAt < 0 && otherKinds.length === 0 && shows('notStarted') ? 'not-started' : 'passed'
  }

  const { failedAt, passedAt } = linesAbout(kind, output)
  // A line that runs a check twice often does so to see it fail first.
  if (failedAt >= 0) return otherKinds.includes(kind) && passedAt > failedAt ? 'unclear' : 'failed'
  const isAlone = otherKinds.length === 0
  if (passedAt >= 0)
    return isAlone && (ownsStatus || output.lineOf('exitFailed') > passedAt) ? 'failed' : 'passed'
  if (shows('notStarted')) return 'not-started'
  if (ownsStatus) return 'failed'
  if (otherKinds.some((other) => linesAbout(other, output).failedAt >= 0))
    return outcome === 'failed' && kind === 'test' ? 'failed' : 'unclear'
  // Beside tests that passed, an error in the output is something that they logged.
  const showsError =
    output.verdict === 'passed' || shows('buildPassed')
      ? shows('exitFailed')
      : shows('exitFailed', 'buildFailed', 'typesFailed', 'crashed')
  return showsError && (isAlone || outcome === 'failed') ? 'failed' : 'unclear'
}

/** The last lines that report a failure and a pass of this kind of check, or -1. */
function linesAbout(kind: CheckKind, output: RunnerOutput): { failedAt: number; passedAt: number } {
  if (kind === 'run') return { failedAt: -1, passedAt: -1 }
  if (kind === 'test') {
    const failedAt = output.verdict === 'failed' ? Math.max(output.failedAt, output.lineOf('testFailed')) : -1
    return { failedAt, passedAt: output.passedAt }
  }
  if (kind !== 'suite')
    return { failedAt: output.lineOf(`${kind}Failed`), passedAt: output.lineOf(`${kind}Passed`) }
  const tests = linesAbout('test', output)
  const others = (['build', 'types', 'lint'] as const).map((part) => linesAbout(part, output))
  // An error above the summary of a run that passed is something that a test logged.
  const errors = others.map(({ failedAt }) => (failedAt > tests.passedAt ? failedAt : -1))
  return {
    failedAt: Math.max(tests.failedAt, ...errors),
    passedAt: Math.max(tests.passedAt, ...others.map(({ passedAt }) => passedAt)),
  }
}
