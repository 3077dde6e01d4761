import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { forgettingOf, mentionedInJson } from './forgetting.ts'

const quote = 'Never say "done"\nbefore the checkout tests have passed on the staging database, I mean it'
const forgetting = forgettingOf([aCorrection({ quote }), aCorrection({ quote: 'no' })])

test('a cut, re-wrapped or embedded copy is a mention', () => {
  for (const copy of [quote.slice(0, 80), quote.replace('\n', '  '), `You said: ${quote}.`]) {
    expect(forgetting.mentions(copy)).toBe(true)
  }
})

test('a very short quote counts only as a whole text', () => {
  expect(['no', 'nothing to note', ''].map(forgetting.mentions)).toEqual([true, false, false])
})

test('escapes and a torn end do not hide it in JSON', () => {
  expect(mentionedInJson(forgetting, JSON.stringify({ reply: quote }).slice(0, -12))).toBe(true)
  expect(mentionedInJson(forgetting, JSON.stringify({ reply: 'something else' }))).toBe(false)
})
