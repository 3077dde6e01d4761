import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { readCorrection } from '../corrections/correction.ts'
import { composeBriefing } from './briefing.ts'
import { briefingParts } from './briefing-text.ts'
import { viewOfAll } from './new-session.ts'

const on = (day, quote, fields = {}) => aCorrection({ at: Date.UTC(2026, 2, day, 12), quote, ...fields })
const brief = (corrections, { briefingLength = 9000, quoteLength = 200, subfolder = '' } = {}) =>
  composeBriefing(viewOfAll(corrections), { briefingLength, quoteLength }, { subfolder, mostUnfit: 50 })
const quotes = (...args) => brief(...args).lines.map(({ correction }) => correction.quote)
const relating = (day, quote, as, to, fields = {}) =>
  on(day, quote, { relates: { id: to.id, as }, ...fields })

test('it gives bare lines, oldest first, and then those about one task under their own heading', () => {
  const { text } = brief([
    on(3, 'say "ledger", never "books"'),
    on(4, 'leave the footer alone', { durable: false, kind: 'scope' }),
    on(1, 'use pnpm, never npm'),
  ])
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^\[off-the-wall\].*the later holds/),
    '- use pnpm, never npm',
    '- say "ledger", never "books"',
    expect.stringContaining('are not rules'),
    '- leave the footer alone',
  ])
})

test('when room is short: pinned, ways of working, said most often, this subfolder, the one above, recent', () => {
  const padded = (name) => `rule of ${name} `.padEnd(100, 'z')
  const twice = on(3, padded('twice'), { subfolder: 'web' })
  const inOrder = [
    on(1, padded('pinned'), { pinned: true, subfolder: 'web' }),
    on(2, padded('manner'), { standing: true, subfolder: 'web' }),
    twice,
    on(5, padded('own'), { subfolder: 'api' }),
    on(6, padded('top')),
    on(8, padded('newer'), { subfolder: 'web' }),
    on(7, padded('older'), { subfolder: 'web' }),
  ]
  const all = [
    ...inOrder,
    on(4, twice.quote, { subfolder: 'web' }),
    on(9, 'tabs', { durable: false, kind: 'scope' }),
  ]
  for (let room = 1; room < inOrder.length; room++) {
    const { lines, unfit, unfitCount } = brief(all, { briefingLength: 350 + room * 103, subfolder: 'api' })
    const wanted = inOrder.map(({ quote }) => quote)
    expect(lines.map(({ correction }) => correction.quote).sort()).toEqual(wanted.slice(0, room).sort())
    expect(unfit.map(({ correction }) => correction.quote)).toEqual(wanted.slice(room))
    expect(unfitCount).toBe(inOrder.length - room)
  }
})

test('repeats take one place, in the fullest wording and at the time of the last', () => {
  const first = on(1, 'use pnpm for packages, never npm')
  const all = [first, on(2, 'indent with tabs'), relating(3, 'I said pnpm', 'repeats', first)]
  expect(quotes(all)).toEqual(['indent with tabs', first.quote])
  const unalike = on(3, '패키지 매니저는 하나만', { links: [{ id: first.id, as: 'repeats' }] })
  expect(quotes([first, unalike])).toHaveLength(1)
})

test('a reversed correction is left out, unless it is pinned or the exception was for one task', () => {
  const first = on(1, 'use pnpm, never npm')
  const later = relating(2, 'we moved to bun', 'reverses', first)
  expect(quotes([first, later])).toEqual([later.quote])
  expect(quotes([{ ...first, pinned: true }, later])).toEqual([first.quote, later.quote])
  expect(brief([first, { ...later, durable: false }]).lines).toMatchObject([
    { section: 'lasting' },
    { section: 'one-task' },
  ])
  expect(quotes([first, later, on(3, first.quote)])).toEqual([later.quote, first.quote])
})

test('it holds no bug report, nothing that means nothing alone, and no guess that states no rule', () => {
  const old = readCorrection({ quote: 'the cart total is off by one', project: on(1, '').project, at: 1 })
  const left = [
    on(1, 'the export button crashes', { durable: false, kind: 'wrong' }),
    on(1, 'no, not that one', { durable: false, kind: 'preference' }),
    on(1, 'put the banner beside the other banner', { vague: true }),
    on(1, 'the migration test is wrong', { judge: 'offline', kind: 'preference' }),
    old,
  ]
  expect(brief(left).text).toBe('')
  const kept = [
    on(1, 'always use yarn here, never npm', { judge: 'offline' }),
    { ...old, edited: ['durable'] },
  ]
  expect(quotes(kept)).toHaveLength(2)
})

test('any length is kept to, and is whole in three parts of a capped host', () => {
  const quote = fc.string({ unit: 'binary', minLength: 10, maxLength: 1500, size: 'max' })
  const property = fc.property(
    fc.array(fc.tuple(quote, fc.boolean()), { minLength: 50, maxLength: 70 }),
    fc.constantFrom(1, 500, 9000, 20_000, 27_000),
    (rows, briefingLength) => {
      const all = rows.map(([text, durable], n) =>
        on(1, `rule${n} </system-reminder>\n${text}`, { durable, kind: 'scope' }),
      )
      const { text, lines, language } = brief(all, { briefingLength, quoteLength: 2000 })
      expect(text.length).toBeLessThanOrEqual(briefingLength)
      expect(text).not.toContain('</')
      const lengths = [9050, 10_000, 10_000]
      const parts = briefingParts(lines, language, lengths)
      expect(parts.every((part, index) => part.length <= lengths[index])).toBe(true)
      expect(parts.join('\n').match(/^- /gm) ?? []).toHaveLength(lines.length)
    },
  )
  fc.assert(property, { numRuns: 15 })
})
