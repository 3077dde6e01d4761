import { tail } from '../text/clip.ts'
import { OUTPUT_SIGNS, type OutputSign } from './output-signs.ts'
import { readTestSummary, type TestSummary } from './test-summary.ts'
import { includesAny } from './word-lists.ts'

/** `empty` is a run in which every test was skipped or filtered out, or none was found. */
export type TestVerdict = 'passed' | 'failed' | 'empty'

export type RunnerOutput = {
  /** The index of the last line with this sign, or -1. */
  lineOf(sign: OutputSign): number
  summary?: TestSummary
  /** The last lines on which the runner itself reports a failure and a pass, or -1. */
  failedAt: number
  passedAt: number
  /** What the output says of the tests. Undefined if it does not tell. */
  verdict?: TestVerdict
}

const MAX_OUTPUT_LENGTH = 4000
const MAX_LINE_LENGTH = 300

/** A test that passed may be named after a failure, so these lines are not searched for signs. */
const PASSED_TEST_PREFIXES = ['✓', '✔', '√', '(pass)', '--- PASS', '=== RUN', '# Subtest']

/** `shownLines` is how many lines a pipe lets through, as with `tail -5`. */
export function readRunnerOutput(output: string, shownLines = Number.POSITIVE_INFINITY): RunnerOutput {
  const printed = withoutColours(tail(output, MAX_OUTPUT_LENGTH)).replaceAll('\r', '\n').split('\n')
  const isWhole = output.length < MAX_OUTPUT_LENGTH && output.trimEnd().split('\n').length < shownLines - 1
  const all = printed.map((line) => withoutTaskPrefix(line.trim().slice(0, MAX_LINE_LENGTH))).filter(Boolean)
  const lines = all.filter(
    (line, at) => !isLineOfOneTest(line) && !isEmptyPackage(line) && !endsIgnoredDocTests(line, all[at - 1]),
  )
  const text = `\n${lines.join('\n')}\n`.replace(/[1-9]\d*/g, '%')

  function lineOf(sign: OutputSign): number {
    const ends = OUTPUT_SIGNS[sign].map((each) =>
      text.lastIndexOf(each.replace('^', '\n').replace('$', '\n')),
    )
    const last = Math.max(...ends)
    return last < 0 ? -1 : text.slice(0, last + 1).split('\n').length - 2
  }

  const counted = readTestSummary(lines)
  const isLog =
    counted?.isBare &&
    Math.max(lineOf('testPassed'), lineOf('buildPassed')) > Math.max(counted.failedAt, counted.passedAt)
  const summary = isLog ? undefined : counted
  const failedAt = Math.max(summary?.failedAt ?? -1, lineOf('runnerFailed'))
  const passedAt = Math.max(summary?.passedAt ?? -1, lineOf('testPassed'))

  function verdict(): TestVerdict | undefined {
    if (failedAt >= 0) return 'failed'
    if (summary?.passed === 0 || hasOnlySkippedTests(all, summary, isWhole)) return 'empty'
    if ((passedAt >= 0 && summary) || all.some(isTapPass)) return 'passed'
    const failureAt = lineOf('testFailed')
    if (failureAt >= 0 && (failureAt > Math.max(passedAt, lineOf('buildPassed')) || text.includes('\nFAIL ')))
      return 'failed'
    if (passedAt >= 0 && !includesAny(output, ['no tests to run'])) return 'passed'
    if (lines.some((line) => line.startsWith('ok '))) return 'passed'
    const hasEmptyPackage = all.some(
      (line) => line.includes('[no tests to run]') || (isWhole && isEmptyPackage(line)),
    )
    return hasEmptyPackage || lineOf('noTests') >= 0 ? 'empty' : undefined
  }
  return { lineOf, summary, failedAt, passedAt, verdict: verdict() }
}

function withoutColours(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
  return text.includes('\u001b') ? text.replace(/\u001b\[[\d;?]*[a-z]/gi, '') : text
}

/** Task runners and containers put `[test]`, `web:test:` or `app-1 |` before each line. */
function withoutTaskPrefix(line: string): string {
  if (!line.startsWith('[') && !includesAny(line, ['test:', ':build', ':lint', ':test', '-1 '])) return line
  return line.replace(
    /^(?:\[[a-z][\w:@/-]*\]|[\w@/-]+:(?:test|build|lint)\S*:|\S+ test:|[\w-]+-\d +\|) +/,
    '',
  )
}

const isTapPass = (line: string): boolean => line.startsWith('ok ') && Number(line[3]) > 0

function isLineOfOneTest(line: string): boolean {
  const isExpectedFailure = line.startsWith('not ok ') && line.includes('# TODO')
  return (
    isTapPass(line) || isExpectedFailure || PASSED_TEST_PREFIXES.some((prefix) => line.startsWith(prefix))
  )
}

/** Go and Cargo sum up each package by itself, so one with no tests says nothing of the others. */
function isEmptyPackage(line: string): boolean {
  return (
    includesAny(line, [
      '[no test files]',
      '[no tests to run]',
      'ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered',
    ]) || line.endsWith('ok. 0 passed; 0 failed')
  )
}

/** Cargo runs the examples in comments last, and many crates ignore all of theirs. */
const endsIgnoredDocTests = (line: string, previous = ''): boolean =>
  line.startsWith('test result: ok. 0 passed') && previous.includes('(line ')

/** For runners whose summary counts a skipped test as passed: Go, Bats and CTest. */
function hasOnlySkippedTests(lines: string[], summary: TestSummary | undefined, isWhole: boolean): boolean {
  const isSkipped = (line: string): boolean =>
    line.startsWith('--- SKIP') ||
    line.endsWith(' (Skipped)') ||
    (line.startsWith('ok ') && line.toLowerCase().includes('# skip'))
  const skipped = lines.filter(isSkipped).length
  if (skipped === 0) return false
  if (summary?.passed !== undefined) return summary.skipped === 0 && summary.passed === skipped
  return (
    isWhole && !lines.some((line) => isLineOfOneTest(line) && !isSkipped(line) && !line.startsWith('=== RUN'))
  )
}
