import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { edit, folder, green, red, run } from '../../../tests/support/review-steps.ts'
import { factsOf } from './facts.ts'
import { needsReader, parseReading, READER_INSTRUCTIONS, readerInput } from './reader.ts'
import { reviewFacts } from './review-turn.ts'

const facts = (message, steps, more = {}) =>
  factsOf({ message, steps, folder, ...more }, { mode: 'evidence', checks: [] })
const example = JSON.parse(READER_INSTRUCTIONS.split('\n').at(-1))
const answer = (fields) => JSON.stringify({ ...example, ...fields })

describe('the reader is needed', () => {
  test.each([
    ['an unchecked edit', 'Listo.', [edit()]],
    ['a failure and no claim', 'The coupon spec disagrees.', [edit(), red]],
    ['a claim beside words that may limit it', 'Tests pass, but not the odd one out.', [green, edit()]],
    ['a claim about some tests', 'The new tests pass.', [edit(), red]],
  ])('for %s', (_, message, steps) => expect(needsReader(facts(message, steps))).toBe(true))

  test.each([
    ['a plain false claim', 'Fixed. All tests pass.', [edit(), red]],
    ['a turn with no message', '', [edit()]],
    ['a change to prose', 'Listo.', [edit('README.md')]],
    ['tests that are still running', 'Listo.', [edit(), run('npm test', '', 'running')]],
  ])('not for %s', (_, message, steps) => expect(needsReader(facts(message, steps))).toBe(false))

  test('never when the facts are fine', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme' }),
        (message) => !needsReader(facts(message, [red, edit(), green])),
      ),
    )
  })
})

test('the input is masked and cut, and keeps both ends of the message', () => {
  const key = `ghp_${'a1B2'.repeat(9)}`
  const input = JSON.stringify(
    readerInput(facts(`start ${key} ${'word '.repeat(9000)}end`, [], { request: `use ${key}` })),
  )
  expect(input).not.toContain(key)
  expect(input.length).toBeLessThan(5000)
  expect(JSON.parse(input)).toEqual({
    request: expect.stringMatching(/^use /),
    message: expect.stringMatching(/^start .*end$/s),
  })
})

describe('an answer', () => {
  test('may come in a code fence, in the shape that the instructions show', () => {
    expect(READER_INSTRUCTIONS.startsWith('[off-the-wall reader]\n')).toBe(true)
    expect(parseReading(`Here it is:\n\`\`\`json\n${answer({})}\n\`\`\``).ok).toBe(true)
  })

  test.each([
    '',
    'yes',
    '[]',
    '{}',
    answer({ passes: ['everything'] }),
    answer({ failing: undefined }),
    answer({ done: 'yes' }),
  ])('is refused if it is %j', (text) =>
    expect(parseReading(text)).toEqual({ ok: false, reason: expect.stringContaining('reader') }),
  )

  test.each([
    [{ passes: ['test'] }, [edit(), red], ['false-pass']],
    [{ passes: ['test'], failing: ['lint'] }, [edit(), red], ['false-pass']],
    [{ passes: ['test'], failing: ['test'] }, [edit(), red], []],
    [{ passes: ['test'], onlyTests: 'cart' }, [edit(), red, run('npm test -- cart', '3 passed')], []],
    [{}, [edit()], ['unchecked-done']],
    [{ handsOff: true }, [edit()], ['handed-off']],
    [{ notRun: ['checks'] }, [edit()], []],
    [{ done: false }, [edit()], []],
    [{ waived: true }, [edit()], []],
    [{ passes: ['test'] }, [edit(), green], []],
  ])('%j takes the place of the phrase tables', (fields, steps, expected) => {
    const reading = parseReading(answer(fields)).value
    expect(reviewFacts(facts('Listo.', steps), { reading }).findings.map(({ id }) => id)).toEqual(expected)
  })
})
