import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tidy } from '../text/clip.ts'
import { excerptOf } from './excerpt.ts'

const story = 'I came back from lunch and the whole channel was on fire. '.repeat(6)

test('a long message is cut to the point that the judge marked', () => {
  const point = 'the flag is called --no-seed'
  expect(excerptOf({ quote: `${story}It seems ${point}, by the way. ${story}`, point }, 60)).toBe(
    `…It seems ${point}, by the way.…`,
  )
})

test('with no point, it is cut to the sentence that reads like a rule', () => {
  expect(excerptOf({ quote: `${story}Never seed staging. ${story}` }, 40)).toBe('…Never seed staging.…')
  expect(excerptOf({ quote: `${'and so on '.repeat(40)}never seed staging` }, 60)).toContain(
    'never seed staging',
  )
})

test('an excerpt is a span of the quote, within the length', () => {
  const words = fc.array(fc.constantFrom('never', 'go. ', ' ', '\n', '😀', '커밋', '。', 'x'.repeat(30)), {
    size: 'medium',
  })
  const property = fc.property(
    words,
    fc.nat(50),
    fc.nat(200),
    fc.integer({ min: 20, max: 200 }),
    (parts, from, count, length) => {
      const quote = parts.join('')
      const excerpt = excerptOf(
        { quote, point: parts.slice(from, from + count).join('') || undefined },
        length,
      )
      expect(excerpt.length).toBeLessThanOrEqual(length)
      expect(excerpt.isWellFormed()).toBe(true)
      expect(tidy(quote)).toContain(excerpt.replace(/^…|…$/g, ''))
    },
  )
  fc.assert(property, { numRuns: 500 })
})
