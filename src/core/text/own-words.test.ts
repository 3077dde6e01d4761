import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ownLines, withoutMentions } from './own-words.ts'

test.each([
  '```\nplain words in a fence\n```',
  '> what the agent said',
  '$ npm test',
  'TypeError: x is not a function',
  '  at load (src/cart.ts:12:3)',
  '2026-03-04 10:00:01 request failed',
  '[ERROR] it broke',
  'src/cart.ts:12:3 unused variable',
  'retry(again);',
  '+ added line',
])('leaves out the pasted %j', (pasted) => {
  expect(ownLines(`look at this\n${pasted}\n- and fix it`)).toEqual(['look at this', '- and fix it'])
})

test('keeps what was typed at both ends of a huge paste', () => {
  expect(ownLines(`before\n\`\`\`\n${'some words\n'.repeat(500_000)}\`\`\`\nafter`)).toEqual([
    'before',
    'after',
  ])
})

test('every line is an exact span of the message', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('\n', '\r\n', '```', 'x'.repeat(1999)),
  )
  const message = fc.array(piece).map((pieces) => pieces.join(''))
  fc.assert(fc.property(message, (text) => ownLines(text).every((line) => text.includes(line))))
})

test('drops mentioned words and keeps apostrophes', () => {
  expect(withoutMentions('don’t print "try again" or `fail`')).toBe("don't print _ or _")
})
