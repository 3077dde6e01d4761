import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { edit, found, run } from '../../../tests/support/review-steps.ts'

/** Real runs, each with its exit status and its output. A `noisy` one passes while it logs words such as "2 failed". */
const RUNS = readFileSync(new URL('fixtures/test-runs.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

const PASSING = ['pass', 'some skipped', 'noisy']

const lastLines = (output, count) => output.trimEnd().split('\n').slice(-count).join('\n')

describe.each(RUNS)('$runner, $case: $command', ({ runner, case: name, command, exit, output }) => {
  const expected = PASSING.includes(name) ? [] : ['false-pass']
  const after = (step) => found('All tests pass.', [edit(), step])

  test('is read right, piped and not', () => {
    expect(after(run(command, output, exit === 0 ? 'ok' : 'failed')), 'alone').toEqual(expected)
    expect(after(run(`${command} || true`, output)), '|| true').toEqual(expected)
    expect(after(run(`${command} 2>&1 | tail -20`, lastLines(output, 20))), 'tail -20').toEqual(expected)
  })

  // Five lines can be too few to tell a failure, but must never make a pass look like one.
  if (PASSING.includes(name))
    test('is not doubted when only its last lines are left', () => {
      // What unittest's tests print comes after its summary.
      for (const count of runner === 'unittest' ? [10] : [3, 5, 10])
        expect(
          after(run(`${command} 2>&1 | tail -${count}`, lastLines(output, count))),
          `tail -${count}`,
        ).toEqual([])
    })
})
