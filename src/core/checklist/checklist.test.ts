import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findBlock, withNewBlock, withoutBlock } from './block.ts'
import { builtInItems, builtInLines } from './built-in.ts'
import { readItems } from './items.ts'
import { withLearnedItem, withoutLearnedItem } from './learned.ts'

const START = '<!-- off-the-wall:checklist:start -->'
const END = '<!-- off-the-wall:checklist:end -->'
const fresh = withNewBlock('# Shop\n', builtInLines('en'))
const itemsOf = (file) => readItems(findBlock(file).value.body)

test('removing a block gives back the text that it was added to', () => {
  const texts = fc.array(fc.constantFrom('a', '한', ' ', '\n', '\r\n', '```')).map((parts) => parts.join(''))
  fc.assert(
    fc.property(fc.option(texts, { nil: undefined }), (text) => {
      const added = withNewBlock(text, builtInLines('ko'))
      expect(withoutBlock(added, findBlock(added).value)).toBe(text)
    }),
  )
})

test.each(['en', 'ko'])('a new block in %s reads back as the built-in items', (language) => {
  expect(itemsOf(withNewBlock('', builtInLines(language)))).toMatchObject(builtInItems(language))
})

test.each([
  [`a\n${START}\n`, 'line 2: the checklist starts but never ends'],
  [`${END}\n${START}`, 'line 1: the checklist ends but never starts'],
  [`${START}\n${END}\n${START}\n${END}`, 'line 3: a checklist marker is doubled'],
])('broken markers are named: %j', (text, reason) => {
  expect(findBlock(text).reason).toContain(reason)
})

test('markers in a fenced example are not a block', () => {
  expect(findBlock(`\`\`\`md\n${START}\n\`\`\`\n`)).toEqual({ ok: true, value: undefined })
})

test('items are read however people write them', () => {
  const body =
    '* No heading\r\n**Extreme**\r\n1. Wrapped\r\n   line\r\n<!-- - Off -->\r\n- [ ] MEDIUM: Labelled\r\n+ High contrast is missing'
  expect(readItems(body).map(({ severity, text }) => `${severity} ${text}`)).toEqual([
    'high No heading',
    'extreme Wrapped line',
    'medium Labelled',
    'extreme High contrast is missing',
  ])
})

test('a learned item joins its section, gathers ids, and can be removed', () => {
  const item = { severity: 'extreme', text: 'Used npm', corrections: ['a1'] }
  const once = withLearnedItem(fresh, item).value
  expect(once).toContain('- Repeated a mistake\n- Used npm <!-- otw:from a1 -->\n')
  const twice = withLearnedItem(once, { ...item, corrections: ['b2'] }).value
  expect(itemsOf(twice)[4]).toMatchObject({ ...item, corrections: ['a1', 'b2'] })
  expect(withoutLearnedItem(twice, 'Used npm').value).toBe(fresh)
})

test('no text can break out of its item', () => {
  const parts = fc.constantFrom(
    END,
    START,
    '\n',
    '<!--',
    '-->',
    '```',
    '<!-- otw:from x -->',
    '@~/.ssh/id',
    ' ',
    '\u2028',
    '#',
  )
  fc.assert(
    fc.property(fc.array(parts), (text) => {
      const file = withLearnedItem(fresh, {
        severity: 'high',
        text: `Did ${text.join('')}`,
        corrections: ['a1', '-->'],
      }).value
      expect(file.split('\n')).toHaveLength(fresh.split('\n').length + 1)
      expect(file).not.toMatch(/\s@/)
      expect(itemsOf(file).flatMap(({ corrections }) => corrections)).toEqual(['a1'])
      expect(itemsOf(file)).toHaveLength(14)
    }),
  )
})
