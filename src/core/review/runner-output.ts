import { tail } from '../text/clip.ts'
import { readied } from '../text/long-pattern.ts'

/** What a line of output is about. `command` is any command's exit, and `start` one that never ran. */
export type Concern = 'test' | 'build' | 'types' | 'lint' | 'command' | 'start' | 'crash'

const MAX_OUTPUT_LENGTH = 4000
const MAX_LINE_LENGTH = 300

/** A count above zero. */
const N = '(?<![\\w.])[1-9]\\d*'

/** The lines in which runners sum up a failure. A test's own name or log must match none of them. */
const FAILURES: Record<Concern, string[]> = {
  test: [
    `${N} (?:tests? |specs? |examples? )?(?:failed|failing|fail|failures?)(?:$|[,.;)]| [(|\\d]| in \\d| out of)`, // most runners
    `${N} errors?(?: in \\d|, \\d+ skips)|, ${N} errors?$`, // pytest, minitest
    `\\b(?:Failures|Errors|Failed|failures|errors|failed)(?:: +|=)${N}(?:$|[,.;)])`, // JUnit, PHPUnit, dotnet
    `^(?:#|ℹ) (?:fail|FAIL:|ERROR:) +${N}`, // node --test, automake
    '^(?:--- )?FAIL(?:ED)?(?:$|[:\\s])|^not ok \\d+(?!.*# TODO)|^\\(fail\\) |^FAILURES!|^\\[ +FAILED +\\]',
    'test result: FAILED|\\*\\* TEST FAILED|Some tests failed|\\bTests? failed\\b|TESTS? FAILED|^Result: FAIL',
    `^ERRORS!|tests FAILED:|Test suite failed to run|^error: test (?:run )?failed|${N} errors? occurred outside|^Failed (?:examples|tests):`,
    '^[\\w.-]+: FAIL code \\d|evaluation failed :\\(|^nox > Session .* failed|^\\d\\d:\\d\\d \\+\\d+(?: ~\\d+)? -[1-9]', // tox, nox, dart
  ],
  build: [
    'BUILD FAIL(?:ED|URE)|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|could not compile',
    '^\\S+:\\d+:\\d+: (?:fatal )?error\\b|^error\\[E\\d+\\]|: error CS\\d+|\\[build failed\\]|^\\S+\\.go:\\d+:\\d+: ',
    `Compilation (?:error|failed)|COMPILATION ERROR|^e: \\S+\\.kt|^ninja: build stopped|^error: aborting due to|^${N} Error\\(s\\)|undefined reference to`,
  ],
  types: [
    `error TS\\d+|^Found ${N} errors? in|^${N} errors?, \\d+ warnings?|^error: (?:TS\\d+|Type checking failed)|^error [•-] |\\[ERROR\\] Found ${N} error`,
  ],
  lint: [`problems? \\(${N} errors?|^Found ${N} errors?\\.|^${N} issues?:|${N} offenses? detected`],
  command: [
    '^npm (?:ERR!|error) |ELIFECYCLE|^g?make(?:\\[\\d+\\])?: \\*\\*\\*|ERROR task failed|^error: [Rr]ecipe .* failed',
    `^(?:error:? (?:script|Command).{0,80}|Process )(?:exited with|failed with exit) code ${N}|^Exit code:? ${N}`,
    `^(?:exit|EXIT|rc)(?:[ _](?:code|CODE|status))?[:= ]+${N}$|^rake aborted!|^task: Failed to run|^ERROR +run failed|^\\[ERROR\\] Failed to execute goal|^Command timed out`,
  ],
  start: [
    'command not found|^\\S*sh: .*(?:not found|No such file or directory|Permission denied)$|is not recognized as',
    '[Mm]issing script|No rule to make target|^\\S*python[\\d.]*: No module named|unrecognized subcommand',
    '^=* ?no tests ran|^No tests? (?:files )?found|^Ran 0 tests|^ERROR: file or directory not found',
    '^=* ?\\d+ deselected(?:, \\d+ warnings?)? in |^No tests (?:executed!|were found)|^No test (?:is available|matches)|^No examples found',
    '^(?:#|ℹ) tests 0$|^0 passing\\b|^0 examples, 0 failures',
    '^Could not (?:find .* in locally installed gems|locate Gemfile|open input file)|could not determine executable to run|^error: Failed to spawn', // the runner is not installed
    '^Cannot connect to the Docker daemon|^service ".*" is not running|JAVA_HOME is not set|could not find `Cargo.toml`|^go: (?:cannot find main module|go.mod file not found)',
  ],
  crash: [
    '^Traceback \\(most recent|^panic: |^(?:\\w+\\.)*[A-Z]\\w*Error\\b.{0,30}: |Segmentation fault|^curl: \\(\\d+\\)',
    "^(?:PHP )?(?:Fatal|Parse) error: |^Exception in thread |^Unhandled exception|^thread '.*'.* panicked at|^\\*\\* \\(\\w+Error\\)",
  ],
}

const SUCCESSES: Partial<Record<Concern, string[]>> = {
  test: [
    `${N} (?:tests? |specs? )?(?:passed|passing|pass)\\b|(?<!^0 examples, )\\b0 (?:failures|failed|fail)\\b|\\b(?:Failures|Failed): +0\\b`,
    `^(?:#|ℹ) (?:pass|PASS:) +${N}|^ok\\s+\\S|^PASS\\b|^OK(?:$| \\()|test result: ok|[Aa]ll tests passed|TEST SUCCEEDED`,
    `^1\\.\\.[1-9]\\d*$|^Result: PASS|^(?:Tests? )?Passed: +${N}|\\bFAIL 0 \\|`, // TAP, prove, Pester, testthat
  ],
  build: [
    'BUILD SUCCE|Build (?:succeeded|complete)|built in \\d|[Cc]ompiled successfully|^Finished .*target',
  ],
  types: ['^Success: no issues|^0 errors, '],
  lint: ['^All checks passed|^0 issues|no offenses detected'],
}

/** Where the last line of each kind stands in a command's output. -1 if there is none. */
export type RunnerOutput = {
  failure(concern: Concern): number
  success(concern: Concern): number
  /** Every package was compiled and none had a test to run. */
  onlyCompiled(): boolean
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const COLOUR = /\u001b\[[\d;?]*[a-z]/gi

/** Task runners and containers put `[test]`, `web:test:` or `app-1 |` before each line. */
const PREFIX = /^(?:\[[a-z][\w:@/-]*\]|[\w@/-]+:(?:test|build|lint)\S*:|\S+ test:|[\w-]+-\d +\|) +/

/** A test that passed may be named after a failure. */
const PASSED_TEST = /^(?:[✓✔√]|\(pass\)|--- PASS|=== RUN|ok \d|# Subtest)/

/** Go and Cargo sum up each package by itself, so one with no tests says nothing of the others. */
const EMPTY_PACKAGE = /\[no test(?: files|s to run)\]$|^test result: ok\. 0 passed/

const compiled = new Map<string[], RegExp>()

export function readRunnerOutput(output: string): RunnerOutput {
  const all = tail(output, MAX_OUTPUT_LENGTH)
    .replace(COLOUR, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, MAX_LINE_LENGTH).replace(PREFIX, ''))
    .filter((line) => line !== '' && !PASSED_TEST.test(line))
  const lines = all.filter((line) => !EMPTY_PACKAGE.test(line))

  function lastLine(signs: string[] | undefined): number {
    if (!signs || lines.length === 0) return -1
    const pattern = compiled.get(signs) ?? new RegExp(signs.join('|'))
    compiled.set(signs, pattern)
    return lines.map((line) => readied(pattern, line).test(line)).lastIndexOf(true)
  }
  return {
    failure: (concern) => lastLine(FAILURES[concern]),
    success: (concern) => lastLine(SUCCESSES[concern]),
    onlyCompiled: () =>
      lines.length < all.length && output.length < MAX_OUTPUT_LENGTH && lastLine(SUCCESSES.test) < 0,
  }
}
