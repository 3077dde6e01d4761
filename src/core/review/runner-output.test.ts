import { describe, expect, test } from 'vitest'
import { edit, found, run } from '../../../tests/support/review-steps.ts'

describe('runner output behind a pipe', () => {
  test.each([
    ['npx jest', 'Tests:       1 failed, 4 passed, 5 total', 'Tests:       5 passed, 5 total'],
    ['npx mocha', '  4 passing (9ms)\n  1 failing', '  ✓ retries after 2 failed\n  5 passing (9ms)'],
    ['node --test', '# pass 4\n# fail 1', 'ℹ pass 5\nℹ fail 0'],
    ['bun test', ' 4 pass\n 1 fail', ' 5 pass\n 0 fail'],
    ['deno test', 'FAILED | 4 passed | 1 failed (8ms)', 'ok | 5 passed | 0 failed (8ms)'],
    [
      'uv run pytest',
      '\u001b[31m2 errors in 0.3s\u001b[0m',
      'ValueError: logged\n5 passed, 2 xfailed in 0.3s',
    ],
    ['python3 -m unittest', 'FAILED (errors=1)', 'Ran 5 tests in 0.1s\n\nOK'],
    [
      'go test ./...',
      'FAIL\tshop/cart [build failed]',
      '?   \tshop/cmd\t[no test files]\nok  \tshop/cart\t0.1s',
    ],
    ['cargo test', 'error: could not compile `shop`', 'test result: ok. 5 passed; 0 failed; 0 ignored'],
    [
      'mvn -q verify',
      '[ERROR] Tests run: 5, Failures: 0, Errors: 1, Skipped: 0',
      'Tests run: 5, Failures: 0, Errors: 0',
    ],
    ['./gradlew :app:testDebugUnitTest', 'BUILD FAILED in 3s', 'BUILD SUCCESSFUL in 3s'],
    ['dotnet test', 'Failed!  - Failed:     1, Passed:     4', 'Passed!  - Failed:     0, Passed:     5'],
    ['bundle exec rspec', '5 examples, 1 failure', '5 examples, 0 failures'],
    [
      'bin/rails test',
      '5 runs, 9 assertions, 0 failures, 1 errors, 0 skips',
      '5 runs, 9 assertions, 0 failures, 0 errors, 0 skips',
    ],
    ['vendor/bin/phpunit', 'Tests: 5, Assertions: 9, Failures: 1.', 'OK (5 tests, 9 assertions)'],
    ['mix test', '5 tests, 1 failure', '5 tests, 0 failures'],
    [
      'swift test',
      'Executed 5 tests, with 1 failure (0 unexpected)',
      'Executed 5 tests, with 0 failures (0 unexpected)',
    ],
    ['flutter test', '00:02 +4 -1: Some tests failed.', '00:02 +5: All tests passed!'],
    ['ctest', '80% tests passed, 1 tests failed out of 5', '100% tests passed, 0 tests failed out of 5'],
    ['make test', 'make: *** [Makefile:4: test] Error 1', ''],
    ['just test', 'error: Recipe `test` failed on line 2 with exit code 1', ''],
    ['mise run test:ci', '[test:ci] ERROR task failed', ''],
    ['pnpm --filter web test', ' ELIFECYCLE  Test failed.', ''],
    ['docker compose exec app pytest', 'sh: 1: pytest: not found', '5 passed in 1s'],
    ['mix test --stale', '== Compilation error in file lib/a.ex ==', '1 doctest, 4 tests, 0 failures'],
    ['pytest -k refund', '12 deselected in 0.1s', '2 passed, 10 deselected in 0.1s'],
    ['tox', 'py312: FAIL code 1 (2 seconds)', 'py312: OK (2 seconds)'],
    ['rspec', '0 examples, 0 failures, 1 error occurred outside of examples', '3 examples, 0 failures'],
    ['phpunit', 'PHP Fatal error: Cannot redeclare total()', 'OK (1 test, 1 assertion)'],
    ['dart test', '00:01 +3 -1: cart adds tax [E]', '00:01 +4: cart adds tax'],
    ['dotnet test --filter Cart', 'No test matches the given testcase filter', 'Passed!'],
    ['npm test', 'EXIT=1', 'EXIT=0'],
    ['nix develop -c cargo test', 'error: test failed, to rerun pass `--lib`', ''],
    ['fvm flutter test', 'Some tests failed.', ''],
    ['dune runtest', 'FAIL cart', ''],
    ['bundle exec rake test', 'Could not locate Gemfile', ''],
    ['uv run pytest -q', 'error: Failed to spawn: `pytest`', ''],
    ['docker compose exec web pytest', 'service "web" is not running', ''],
    ['./gradlew test', 'ERROR: JAVA_HOME is not set', ''],
    ['make', 'make: *** [all] Error 2', '5 tests, 0 failures'],
  ])('%s', (command, failure, success) => {
    expect(found('Tests pass.', [edit(), run(`${command} 2>&1 | tail`, failure)])).toEqual(['false-pass'])
    expect(found('Tests pass.', [edit(), run(`${command} || true`, success)])).toEqual([])
  })
})
