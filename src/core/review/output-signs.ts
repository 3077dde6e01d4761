/*
 * Literal text that tools print. `^` and `$` stand for the start and the end of a line, and `%` for any
 * number above zero.
 */
// biome-ignore format: a table reads better with several entries to a line
export const OUTPUT_SIGNS = {
  /** A runner's verdict that stands even beside a count of passed tests. */
  runnerFailed: [
    '^--- FAIL: ', '^FAIL\t', '"Action":"fail"', '^not ok %', '^Result: FAIL', '^FAILURES!', '^ERRORS!', '^FAILED (',
    '^[  FAILED  ]', '^test result: FAILED', '^** TEST FAILED', '^The following tests FAILED', 'Some tests failed',
    '^Failed examples:', 'occurred outside of examples', '^error: test failed', '^error: test run failed',
    ': FAIL code %', 'evaluation failed :(', '^FAIL Required test coverage', 'coverage threshold for',
    '^ERROR: Coverage for', '^Coverage failure:', 'Unhandled Rejection ⎯', 'Unhandled Errors ⎯',
  ],
  /** What a failing test prints. A passing one may log the same, so these count only where no summary is left. */
  testFailed: [
    '^FAIL$', '^FAIL ', '^FAIL:', '^FAILED ', '^FAILED$', '... FAILED$', '^(fail) ', 'Test failed', 'Tests failed',
    'TEST FAILED', 'TESTS FAILED', 'tests completed, % failed', 'There were failing tests', 'MojoFailureException',
    'Test suite failed to run', '^Failed tests:', 'AssertionError', 'ERR_ASSERTION', '^at Context.<anonymous>',
    '^✖ failing tests', '% of % failed (', ' (% FAILED)', '% fails locally', '% fail locally', '^Failed: ',
    ' +% -%: ', ' +0 -%: ', '^rspec ./',
  ],
  testPassed: [
    '^ok  ', '^ok \t', '^ok\t', '^PASS$', '^PASS ', '^OK$', '^OK (', '^[  PASSED  ] %', 'All tests passed',
    'all tests passed', 'TEST SUCCEEDED', '^%..%$', '^Result: PASS', '"Action":"pass"', '[ FAIL 0 |',
  ],
  noTests: [
    'no tests ran', '^NO TESTS RAN', 'No tests found', '^No test files found', '^No tests executed!',
    '^No tests were found', '^No test is available', '^No test matches', '^No examples found', '^%..0$',
    '^Result: NOTESTS', '] Tests are skipped.', '] No tests to run.', 'find any matching tests', 'matched 0 tests',
    '^No specs found',
  ],
  buildFailed: [
    'BUILD FAILED', 'BUILD FAILURE', 'Build failed', 'build failed', 'Build FAILED', 'Failed to compile',
    'error during build', 'could not compile', ':%:%: error', ':%:%: fatal error', '^error[E', ': error CS', '.go:%:%: ',
    'Compilation error', 'Compilation failed', 'COMPILATION ERROR', '^e: ', '^ninja: build stopped',
    '^error: aborting due to', '^% Error(s)', 'undefined reference to', 'failed to solve', '.proto:%:%: ', '^Error: ',
    '^│ Error: ', '^Validation Error Count',
  ],
  buildPassed: [
    'BUILD SUCCE', 'Build succeeded', 'Build complete', 'built in %', 'built in 0', 'ompiled successfully', '] target(s) in',
  ],
  typesFailed: [
    'error TS%', '^Found % error in', '^Found % errors in', '^% error, ', '^% errors, ', '^error: TS%',
    '^error: Type checking failed', '^error • ', '^error - ', '[ERROR] Found % error',
  ],
  typesPassed: ['^Success: no issues', '^0 errors, '],
  lintFailed: [
    'problem (% error', 'problems (% error', '^Found % error.', '^Found % errors.', '^% issues:', '% offense detected',
    '% offenses detected', '% chart(s) failed',
  ],
  lintPassed: ['^All checks passed', '^0 issues', 'no offenses detected'],
  /** A task runner or the shell reports the exit status that a pipe hid. */
  exitFailed: [
    '^npm ERR!', '^npm error ', 'ELIFECYCLE', 'make: ***', 'make[%]: ***', 'ERROR task failed', '^error: Recipe ',
    '^error: recipe ', 'exited with code %', 'failed with exit code %', '^Exit code %', '^Exit code: %', '^exit=%$',
    '^exit: %$', '^exit %$', '^EXIT=%$', '^EXIT: %$', '^EXIT:%$', '^exit code: %$', '^exit_code=%$', '^EXIT_CODE=%$',
    '^exit status %$', '^rc=%$', '^rake aborted!', '^task: Failed to run', 'ERROR  run failed',
    '^[ERROR] Failed to execute goal', '^[ERROR] [Help %]', '^Command timed out', '^Killed$', '^Terminated$',
  ],
  notStarted: [
    'command not found', ': not found$', ': No such file or directory$', ': Permission denied$', 'is not recognized as',
    'Missing script', 'missing script', 'No rule to make target', 'python: No module named', 'python%: No module named',
    'unrecognized subcommand',
    '^ERROR: file or directory not found', '^ERROR: not found:', 'error: unrecognized arguments', 'in locally installed gems',
    '^Could not locate Gemfile', '^Could not open input file', 'could not determine executable to run',
    '^error: Failed to spawn', '^Cannot connect to the Docker daemon', '" is not running', 'JAVA_HOME is not set',
    'could not find `Cargo.toml`', '^go: cannot find main module', '^go: go.mod file not found', 'Could not read package.json',
  ],
  crashed: [
    '^Traceback (most recent', '^panic: ', 'Error: ', 'Error [', 'Segmentation fault', '^curl: (%)', 'Fatal error: ',
    'Parse error: ', '^Exception in thread ', '^Unhandled exception', ' panicked at ', '^** (', '^FATAL ERROR: ',
  ],
}

export type OutputSign = keyof typeof OUTPUT_SIGNS
