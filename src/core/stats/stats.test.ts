import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { computeStats } from './stats.ts'

/** Local noon in March 2026, whose Mondays are the 2nd, 9th, 16th, 23rd and 30th. */
const day = (date, hour = 12) => new Date(2026, 2, date, hour).getTime()
const prompts = (at, count = 1) =>
  Array.from({ length: count }, () => ({ kind: 'prompt', host: 'claude', at }))
const shown = (at, { id }, where = 'start') => ({ kind: 'shown', ids: [id], where, at })
const stats = (stored, log, options = {}) =>
  computeStats(stored, log, { now: day(25), weeks: 12, ...options })

describe('rates', () => {
  test('are per calendar week, and a week without prompts has none', () => {
    const stored = [day(3), day(8, 23), day(17)].map((at) =>
      aCorrection({ quote: `no ${at}`, at, kind: 'scope' }),
    )
    const { weeks, total, byKind } = stats(stored, [...prompts(day(2), 40), ...prompts(day(16, 0), 10)])
    expect(weeks.map(({ start, per100 }) => [start, per100])).toEqual([
      ['2026-03-02', 5],
      ['2026-03-09', null],
      ['2026-03-16', 10],
      ['2026-03-23', null],
    ])
    expect(total).toEqual({ prompts: 50, corrections: 3, per100: 6 })
    expect(byKind).toEqual([{ kind: 'scope', corrections: 3, per100: 6 }])
  })

  test('leave out what was not said in a counted prompt', () => {
    const stored = [
      aCorrection({ quote: 'before the log begins, in its first week', at: day(16) }),
      aCorrection({ quote: 'in a week with no prompts', at: day(24) }),
      ...['history', 'import', 'manual'].map((src) => aCorrection({ quote: src, src, at: day(19) })),
      aCorrection({ quote: 'in the very first prompt', at: day(18) - 3 }),
    ]
    expect(stats(stored, prompts(day(18), 20))).toMatchObject({
      total: { corrections: 1, per100: 5 },
      notCounted: { outsidePeriod: 2, notLive: 3 },
    })
  })

  test('cover only the weeks asked for, whatever the clock once said', () => {
    const log = [...prompts(0), ...prompts(day(10)), ...prompts(day(17)), ...prompts(day(9000))]
    expect(stats([], log, { weeks: 2 })).toMatchObject({ since: day(17), total: { prompts: 1 } })
  })

  test('are marked incomplete where messages wait for the judge, or the offline detector judged', () => {
    const log = [3, 10, 17, 24].flatMap((date) => prompts(day(date), 40))
    const guess = aCorrection({ quote: 'never npm', at: day(10), judge: 'offline' })
    const found = stats([guess], log, { waiting: [{ at: day(17) }, { at: day(-90) }], offlineSince: day(20) })
    expect(found.weeks).toMatchObject([
      { incomplete: false },
      { incomplete: true, unjudged: 0, judgedOffline: true },
      { incomplete: true, unjudged: 1, judgedOffline: false },
      { incomplete: true, unjudged: 0, judgedOffline: true },
    ])
    expect(found).toMatchObject({ incomplete: true, unjudged: 1 })
  })

  test('by week and by kind add up to the total', () => {
    const times = fc.array(fc.integer({ min: day(-200), max: day(60) }))
    fc.assert(
      fc.property(times, times, (said, typed) => {
        const stored = said.map((at, index) => aCorrection({ quote: `${index}`, at }))
        const { weeks, byKind, total, notCounted } = stats(
          stored,
          typed.flatMap((at) => prompts(at)),
        )
        const sum = (rows, field) => rows.reduce((all, row) => all + row[field], 0)
        expect(sum(weeks, 'prompts')).toBe(total.prompts)
        expect(sum(weeks, 'corrections')).toBe(total.corrections)
        expect(sum(byKind, 'corrections')).toBe(total.corrections)
        expect(total.corrections + notCounted.outsidePeriod).toBe(stored.length)
      }),
    )
  })
})

describe('repeats', () => {
  const original = aCorrection({ quote: 'Use pnpm.', at: day(2) })
  const again = (at, fields = {}) => aCorrection({ quote: 'use pnpm!', at, ...fields })

  test('count after the first showing, by wording or by the judge', () => {
    const linked = again(day(12), { quote: 'not npm', relates: { id: original.id, as: 'repeats' } })
    const reversal = again(day(13), { quote: 'npm is fine', relates: { id: original.id, as: 'reverses' } })
    const stored = [
      original,
      again(day(3)),
      again(day(11)),
      linked,
      reversal,
      again(day(14), { src: 'import' }),
    ]
    const { corrections, candidates } = stats(stored, [shown(day(10), original), shown(day(20), linked)])
    expect(corrections).toMatchObject([{ id: original.id, shown: 2, saidAgain: 2 }])
    expect(candidates).toEqual(corrections)
  })

  test('do not count against the showing that they caused themselves', () => {
    const log = [shown(day(10), original, 'prompt'), ...prompts(day(10) + 6)]
    expect(stats([original, again(day(10) + 3)], log).corrections[0].saidAgain).toBe(0)
    expect(stats([original, again(day(10) + 200)], log).corrections[0].saidAgain).toBe(1)
  })

  const thrice = [
    original,
    again(day(3)),
    again(day(4), { quote: 'not npm', links: [{ id: original.id, as: 'repeats' }] }),
  ]

  test('come back from the third saying, whenever it was shown, while that lies in the period', () => {
    for (const log of [prompts(day(2)), [shown(day(3, 18), original)]])
      expect(stats(thrice, log).candidates).toMatchObject([{ id: original.id, said: 3 }])
    expect(stats(thrice.slice(0, 2), prompts(day(2))).comingBack).toEqual([])
    expect(stats(thrice, prompts(day(24)), { weeks: 1 }).comingBack).toEqual([])
  })

  test('are no candidate once they have a rule, or their last saying was taken back', () => {
    const [first, second, last] = thrice.map(({ id }) => new Set([id]))
    expect(stats(thrice, [], { enforced: second })).toMatchObject({
      candidates: [],
      comingBack: [{ settled: 'enforced' }],
    })
    expect(stats(thrice, [], { reversed: last })).toMatchObject({
      candidates: [],
      comingBack: [{ settled: 'reversed' }],
    })
    expect(stats(thrice, [], { reversed: first }).candidates).toHaveLength(1)
  })
})

test('a log line that lacks its fields spoils no sum', () => {
  const log = ['shown', 'injected', 'denied', 'sent-back', 'judge-call'].map((kind) => ({ kind, at: day(3) }))
  expect(stats([], [...log, { kind: 'injected', characters: 7, at: day(3) }])).toMatchObject({
    recall: { quotesShown: 0, charactersInjected: 7 },
    guard: { denials: 1, byRule: [] },
    judge: { calls: 1, tokens: 0 },
  })
})
