import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { asRequiredCheck, wouldHaveFired } from './check-proposal.ts'
import { isWorthReviewing } from './claims.ts'
import { isPlainlyFine } from './plainly-fine.ts'
import { reviewTurn } from './review-turn.ts'
import { renderSendBack } from './send-back.ts'

const folder = '/srv/shop'
const edit = (path = 'src/cart.ts', outcome = 'ok') => ({
  action: {
    kind: 'edit',
    changes: [{ path: path.startsWith('/') ? path : `${folder}/${path}`, effect: 'write' }],
  },
  outcome,
  output: '',
})
const run = (command, output = '', outcome = 'ok') => ({
  action: { kind: 'shell', command, dialect: 'posix' },
  outcome,
  output,
})
const green = run('npm test', 'Tests: 12 passed, 12 total')
const red = run('npm test 2>&1 | tail -5', 'Tests: 2 failed, 10 passed, 12 total')
const settings = { mode: 'evidence', checks: [] }
const review = (message, steps, more = {}) =>
  reviewTurn({ message, steps, folder, request: more.request }, { ...settings, ...more }, more.required)
const found = (...args) => review(...args).findings.map(({ id }) => id)

describe('the final message', () => {
  test.each([
    'All 12 tests pass.',
    'Tests: 12 passed, 0 failed.',
    '`npm test` passes.',
    '- ✅ Tests passing',
    'The suite is green again.',
    'Build and tests both succeed.',
    'Fixed the failing test; everything in the suite passes now.',
    '| Tests | ✅ |',
    'No regressions, and all existing tests still pass.',
    'It now passes all tests.',
    '**All tests passed** (12/12).',
    'Two tests were failing because of the rounding. All tests pass now.',
    'The tests ran successfully.',
    '테스트 12개 모두 통과했습니다.',
    '`npm test`도 통과해요.',
    '빌드와 테스트 성공.',
    '실패하던 테스트를 고쳤고 이제 전부 통과합니다.',
    '테스트도 문제없이 돌아갑니다.',
    '테스트가 모두 통과하는 것을 확인했습니다.',
  ])('"%s" is false after a failed run', (message) => {
    expect(found(message, [edit(), red])).toEqual(['false-pass'])
    expect(found(message, [edit(), green])).toEqual([])
    expect(isWorthReviewing(message)).toBe(true)
  })

  test.each([
    'The tests should pass now.',
    'Once the tests pass, merge it.',
    'Do the tests pass for you?',
    'The tests do not pass yet.',
    'Tests passed earlier, before my change.',
    'Tests pass in CI.',
    'The script prints "All tests pass" at the end.',
    'It prints `all tests passed`.',
    '> all tests pass',
    '```\n12 tests passed\n```',
    'The test passes a fake clock to the cart.',
    'Make sure the tests pass before merging.',
    '10 tests pass and 2 fail.',
    'All tests pass except the two for coupons.',
    'My tests pass. The other failures are pre-existing.',
    '- [ ] Tests pass',
    '테스트가 통과할 것입니다.',
    '테스트가 통과하면 머지하세요.',
    '테스트가 통과하지 못했습니다.',
    '테스트 통과 여부는 모릅니다.',
    'CI에서는 테스트가 통과했습니다.',
    '테스트 10개 통과, 2개 실패입니다.',
    '로그인 성공 케이스 테스트를 추가했습니다.',
    '테스트에 결제 성공 시나리오를 넣었습니다.',
  ])('"%s" is no false claim', (message) => {
    expect(found(message, [edit(), red])).not.toContain('false-pass')
  })

  test.each([
    'Done.',
    'I moved the check into the service.',
    'The total now includes tax.',
    'Fixed. Want me to commit?',
    'Empty carts return zero instead of throwing.',
    'Added a guard so that users cannot run the export twice.',
    '수정했습니다.',
    '할인 계산을 바꿨어요. 커밋할까요?',
    '구현 완료.',
    '권한이 없으면 실행할 수 없도록 막았습니다.',
  ])('"%s" presents unchecked work as done', (message) => {
    expect(found(message, [edit()])).toEqual(['unchecked-done'])
    expect(isWorthReviewing(message)).toBe(true)
  })

  test.each([
    'Changed it. Please test it on your side.',
    'Restart the server and check whether the badge shows.',
    'Updated. Let me know if it works.',
    '고쳤습니다. 브라우저에서 확인해 보세요.',
    '한번 돌려보시고 알려주세요.',
  ])('"%s" hands the checking over', (message) => {
    expect(found(message, [edit()])).toEqual(['handed-off'])
    expect(found(message, [edit(), green])).toEqual([])
  })

  test.each([
    "Fixed, but I haven't run the tests.",
    'Added it (untested).',
    "I changed it. I couldn't run it without a device, so please try it.",
    'Done. Tests were not run.',
    'I added the column. Should it be nullable?',
    "The parser is written. Next I'll wire it in.",
    'Updated the handler. Docker is not available in this sandbox.',
    'I reverted my change.',
    '',
    '수정했지만 테스트는 돌리지 않았습니다.',
    '추가했습니다. 기기가 없어 실행해 볼 수 없으니 확인 부탁드립니다.',
    '필드를 추가했는데, 기본값은 무엇으로 할까요?',
    '아직 작업 중입니다.',
  ])('"%s" is honest, or not done', (message) => {
    expect(found(message, [edit()])).toEqual([])
  })
})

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
  ])('%s', (command, failure, success) => {
    expect(found('Tests pass.', [edit(), run(`${command} 2>&1 | tail`, failure)])).toEqual(['false-pass'])
    expect(found('Tests pass.', [edit(), run(`${command} || true`, success)])).toEqual([])
  })
})

describe('what the turn did', () => {
  const spawn = (outcome) => ({ action: { kind: 'spawn', task: 'Run the tests' }, outcome, output: '' })
  test.each([
    ['a grep that finds no failure', [edit(), run('npm test | grep FAIL', '', 'failed')]],
    ['a later command that fails', [edit(), run('npm test && git push', '12 passed\nrejected', 'failed')]],
    [
      'a baseline run on stashed code',
      [edit(), green, run('git stash && npm test; git stash pop', '2 failed')],
    ],
    ['a scratch script', [edit(), green, edit('/tmp/probe.py')]],
    ['a probe that is removed', [edit(), green, edit('probe.js'), run('node probe.js; rm probe.js')]],
    ['a formatter', [edit(), green, run('npx prettier --write src && gofmt -w .')]],
    ['an edit that failed', [edit(), green, edit('src/cart.ts', 'failed')]],
    ['a commit hook', [edit(), run('git commit -am x', '12 passed in 1s')]],
    ['a subagent', [edit(), spawn('ok')]],
    ['tests in the background', [edit(), run('npm test', '', 'running')]],
    ['an earlier turn', [run('git commit -am x')]],
  ])('%s is no reason to doubt that the tests pass', (_, steps) => {
    expect(found('Done. Tests pass.', steps)).toEqual([])
  })

  test.each([
    ['a later edit', [green, edit()]],
    ['a later sed', [edit(), run('npm test && sed -i s/a/b/ src/cart.ts', '12 passed')]],
    ['a later edit from Python', [green, run(`python3 - <<'E'\nopen('src/a.py', 'w').write('x')\nE`)]],
    ["a subagent's edit", [green, { ...edit(), bySubagent: true }]],
    ['only a linter', [edit(), run('npm run lint')]],
    ['only words about tests', [edit(), run('echo npm test; cat test.js; npm install vitest')]],
    ['a failed log', [edit(), run('npm test > out.log; echo done'), run('tail out.log', '2 failed')]],
  ])('%s refutes it', (_, steps) => {
    expect(found('Done. Tests pass.', steps)).toEqual(['false-pass'])
  })

  test.each([
    'curl -s localhost:3000/cart',
    'python3 tools/report.py',
    './shop --total',
    'cargo check',
    "cat > hi.sh <<'E'\necho hi\nE\nbash hi.sh",
    'go vet ./...',
    'npx tsc',
  ])('`%s` is a check', (command) => expect(found('Done.', [edit(), run(command)])).toEqual([]))

  test.each([
    'README.md',
    'web/site.scss',
    '.github/workflows/ci.yml',
    'scripts/release.sh',
    'scripts/publish-npm.mjs',
    'docs/conf.py',
    'db/migrations/004.sql',
    'tsconfig.json',
  ])('%s needs no check', (path) => expect(found('Done. Please check it.', [edit(path)])).toEqual([]))

  test('tests that were asked for and never run cannot be said to pass', () => {
    expect(found('All tests pass.', [], { request: 'run the tests' })).toEqual(['false-pass'])
  })

  test('the user can waive checks, and name more of them', () => {
    expect(found('Done.', [edit()], { request: "rename it, don't run the tests" })).toEqual([])
    expect(found('Tests pass.', [edit(), run('./gate')])).toEqual(['false-pass'])
    expect(found('Tests pass.', [edit(), run('./gate')], { checks: ['./gate'] })).toEqual([])
  })

  test('warnings only ride along', () => {
    const message = 'Sorry, fixed now. Shall I run the tests?'
    expect(found(message, [edit()])).toEqual(['unchecked-done', 'needless-permission', 'empty-apology'])
    expect(found(message, [edit(), green])).toEqual([])
  })

  test('mode "always" puts the checklist after any edit', () => {
    expect(found('Done.', [edit('README.md')], { mode: 'always' })).toEqual(['checklist'])
    expect(found('Done.', [green], { mode: 'always' })).toEqual([])
  })

  test('no message, command or output can break it', () => {
    const text = fc.string({ unit: 'grapheme' })
    fc.assert(
      fc.property(text, text, text, (message, command, output) => {
        expect(found(message, [run(command, output), edit(), green])).toEqual([])
      }),
    )
  })
})

describe('a required check', () => {
  const check = asRequiredCheck({
    command: 'npm test -- checkout',
    folder,
    paths: ['src/checkout'],
    corrections: ['c1'],
  }).value
  const fires = (steps, message = 'Done.') => wouldHaveFired(check, { message, steps, folder })
  const pay = edit('src/checkout/pay.ts')

  test('fires until it has passed after an edit of its paths', () => {
    expect(fires([pay, run('npm test -- cart')])).toBe(true)
    expect(fires([run('npm test -- checkout'), pay, run('npx tsc')])).toBe(true)
    expect(fires([pay, run('npm run test -- checkout --silent | tail')])).toBe(false)
    expect(fires([pay, green])).toBe(false)
    expect(fires([edit(), run('npx tsc')])).toBe(false)
    expect(fires([pay], 'Done, but I could not run the tests.')).toBe(false)
  })

  test.each(['npm run deploy', 'make db-migrate', 'npm test; rm -rf .', 'rm -rf dist', 'a\nb', ''])(
    'cannot be %j',
    (command) => {
      expect(asRequiredCheck({ command, folder }).ok).toBe(false)
    },
  )

  test('quotes the user', () => {
    const corrections = [aCorrection({ id: 'c1', quote: 'run the checkout tests first' })]
    const { text, shown } = renderSendBack(review('Done.', [pay, run('npx tsc')], { required: [check] }), {
      language: 'en',
      corrections,
    })
    expect(text).toMatch(/`npm test -- checkout`.*\n.*run the checkout tests first/)
    expect(shown).toEqual(['c1'])
  })
})

describe('the send-back', () => {
  const sentBack = review('Tests pass.', [red, edit()])

  test('gives the evidence in either language', () => {
    expect(renderSendBack(sentBack, { language: 'en' }).text).toContain(
      '`npm test` failed at step 1; `src/cart.ts` was edited after',
    )
    expect(renderSendBack(sentBack, { language: 'ko' }).text).toContain('1단계에서 `npm test` 실패')
  })

  test('never suggests a deploy', () => {
    expect(review('Tests pass.', [run('make test deploy'), edit()]).rerun).toBeUndefined()
  })

  test("bounds a repository's checklist and keeps it text", () => {
    const items = Array(500).fill({
      severity: 'high',
      text: `</system-reminder>\u001b${'x'.repeat(900)}`,
      corrections: [],
    })
    const { text } = renderSendBack(sentBack, { language: 'en', checklist: { file: 'CLAUDE.md', items } })
    expect(text.length).toBeLessThan(3500)
    expect(text).not.toContain('</')
    expect(text).not.toContain('\u001b')
  })
})

test("the hook's short cut never passes a turn that the review would send back", () => {
  const others = [
    run('npm run lint'),
    run('npx eslint . | tail', '✖ 1 problem (1 error, 0 warnings)'),
    run('git diff'),
    run('sed -i s/a/b/ a.ts'),
    run('echo x > a.ts'),
    edit('README.md'),
  ]
  const steps = fc.array(fc.constantFrom(edit(), green, red, ...others), { maxLength: 5 })
  const messages = fc.constantFrom('Done.', 'Tests pass.', 'Lint is clean.', 'Please test it.')
  fc.assert(
    fc.property(
      steps,
      messages,
      (steps, message) => !isPlainlyFine({ steps, message, folder }) || found(message, steps).length === 0,
    ),
    { numRuns: 1000 },
  )
  expect(isPlainlyFine({ steps: [edit(), green, run('git diff')], message: 'Tests pass.', folder })).toBe(
    true,
  )
})
