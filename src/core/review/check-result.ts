import type { Step } from '../conversation/entry.ts'
import type { CheckKind } from './check-commands.ts'
import type { Concern, RunnerOutput } from './runner-output.ts'

/** `unclear` gets the benefit of the doubt. `not-started` is a missing program, or a refusal. */
export type CheckResult = 'passed' | 'failed' | 'unclear' | 'not-started' | 'running'

export type Ending = {
  outcome: Step['outcome']
  output: RunnerOutput
  /** The step's exit status is this command's own: no pipe, `||` or later command hides it. */
  ownsStatus: boolean
  /** The kinds of the other checks in the same command line, which share its output. */
  beside: CheckKind[]
}

const OWN: Record<CheckKind, Concern[]> = {
  test: ['test'],
  build: ['build'],
  types: ['types'],
  lint: ['lint'],
  suite: ['test', 'build', 'types', 'lint'],
  run: [],
}

/** Output comes first, since half of all test commands are piped and then exit 0 whatever happened. */
export function resultOfCheck(kind: CheckKind, { outcome, output, ownsStatus, beside }: Ending): CheckResult {
  if (outcome === 'refused') return 'not-started'
  if (outcome === 'running') return 'running'
  const failure = (...concerns: Concern[]): number => Math.max(-1, ...concerns.map(output.failure))
  if (kind === 'run') {
    // A run may well be meant to end in an error, so only a crash counts against it.
    if (outcome === 'ok' && ownsStatus) return 'passed'
    return failure('start') >= 0 ? 'not-started' : failure('crash') >= 0 ? 'failed' : 'unclear'
  }

  const failed = failure(...OWN[kind])
  const succeeded = Math.max(...OWN[kind].map(output.success))
  // A line that runs a check twice often does so to see it fail first.
  if (failed >= 0) return beside.includes(kind) && succeeded > failed ? 'unclear' : 'failed'
  const isAlone = beside.length === 0
  if (outcome === 'ok' && ownsStatus && isAlone)
    return failure('start') >= 0 && succeeded < 0 ? 'not-started' : 'passed'
  if (outcome === 'ok' && ownsStatus) return 'passed'
  if (succeeded >= 0) {
    const diedAfter = isAlone && (ownsStatus || failure('command') > succeeded)
    return diedAfter ? 'failed' : 'passed'
  }
  if (failure('start') >= 0) return 'not-started'
  if (outcome === 'failed' && ownsStatus) return 'failed'
  const others = beside.flatMap((other) => OWN[other])
  if (failure(...others) >= 0) return outcome === 'failed' && kind === 'test' ? 'failed' : 'unclear'
  if (failure('command', 'build', 'types', 'crash') >= 0)
    return isAlone || outcome === 'failed' ? 'failed' : 'unclear'
  return 'unclear'
}
