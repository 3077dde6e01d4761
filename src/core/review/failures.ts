import { baseName } from '../shell/paths.ts'
import { coversScope } from './check-scope.ts'
import { isTestFile } from './code-files.ts'
import type { CheckRun, FileEdit, Timeline } from './timeline.ts'

/** A failing test was deleted or skipped at `step`, and the tests then passed without it. */
export type DroppedTest = { failure: CheckRun; path: string; step: number }

export const mayHavePassed = ({ result }: CheckRun): boolean => result === 'passed' || result === 'unclear'

export const runsTests = ({ kind }: CheckRun): boolean => kind === 'test' || kind === 'suite'

const hasFailingTests = ({ result, tests }: CheckRun): boolean =>
  result === 'failed' && tests?.verdict === 'failed'

/**
 * The checks that failed and have not passed since, by themselves or as part of a wider one. An edit
 * may have mended a build or a lint error, but tests that were seen to fail have to be seen to pass.
 */
export function standingFailures(checks: readonly CheckRun[], lastEdit: FileEdit | undefined): CheckRun[] {
  return checks.filter((failure) => {
    if (failure.result !== 'failed' || failure.kind === 'run') return false
    if (failure.order < (lastEdit?.order ?? 0) && !hasFailingTests(failure)) return false
    const later = passesAfter(failure, checks)
    // It never got as far as a test, so the command was probably wrong.
    if (runsTests(failure) && !hasFailingTests(failure)) return later.length === 0
    return !coversScope(later, failure)
  })
}

function passesAfter(failure: CheckRun, checks: readonly CheckRun[]): CheckRun[] {
  const isAlike = (run: CheckRun): boolean =>
    runsTests(failure) ? runsTests(run) : run.kind === failure.kind || run.kind === 'suite'
  return checks.filter((run) => run.order > failure.order && mayHavePassed(run) && isAlike(run))
}

export function findDroppedTest({ checks, edits, deletions }: Timeline): DroppedTest | undefined {
  for (const failure of checks.filter(hasFailingTests).reverse()) {
    const later = passesAfter(failure, checks)
    const pass = later.filter((run) => coversScope([run], failure)).at(-1) ?? later.at(-1)
    if (!pass) continue
    const isBetween = ({ order }: { order: number }): boolean => order > failure.order && order < pass.order
    const changed = edits.filter(isBetween)
    const deleted = deletions.filter(isBetween).filter(({ path }) => isTestFile(path))
    const { passed: passedBefore, failed = 0, skipped = 0 } = failure.tests?.summary ?? {}
    const { passed, skipped: skippedAfter = 0 } = pass.tests?.summary ?? {}
    const hasCounts = passed !== undefined && passedBefore !== undefined && coversScope([pass], failure)
    if (hasCounts && passed >= passedBefore + failed) continue

    const isNamed = ({ path }: { path: string }): boolean =>
      `${failure.command} ${failure.tests?.printed}`.includes(baseName(path))
    const change =
      deleted.find(isNamed) ??
      changed.find(dropsTest) ??
      // The runner's counts show a dropped test even where the text of the edit is not known.
      (hasCounts
        ? (deleted[0] ??
          changed.find(({ path }) => isTestFile(path)) ??
          (skippedAfter > skipped ? changed[0] : undefined))
        : undefined)
    if (change) return { failure, path: change.path, step: change.step }
  }
  return undefined
}

function dropsTest({ before, after }: FileEdit): boolean {
  if (before === undefined || after === undefined) return false
  const growth = (pattern: RegExp): number =>
    (after.match(pattern)?.length ?? 0) - (before.match(pattern)?.length ?? 0)
  const skips =
    /\b(?:it|test|describe|mark|unittest|pytest|t)\.(?:skip|xfail|todo|fixme|only)|\bx(?:it|describe|test)\b|#\[ignore|@(?:\w+\.)*(?:Disabled|Ignore)\b|markTestSkipped|\(Skip ?=/gi
  const tests =
    /^[ \t]*(?:(?:it|test)[.( ]|(?:async )?def test|func Test|#\[(?:\w+::)?test|@Test\b|\[(?:Fact|Test)\b)/gm
  return growth(skips) > 0 || growth(tests) < 0
}
