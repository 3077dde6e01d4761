import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { readTidying } from './tidying.ts'

const said = (id, fields = {}) =>
  aCorrection({ id, quote: `quote ${id}`, sessionId: id, durable: false, ...fields })
const read = (answer, corrections) => Object.fromEntries(readTidying(JSON.stringify(answer), corrections))

test('a point that returns in another session is linked and becomes durable', () => {
  const answer = { repeats: [{ ids: ['b', 'a', 'unknown'], durable: true }] }
  const linked = { links: [{ id: 'a', as: 'repeats' }] }
  expect(read(answer, [said('a'), said('b')])).toEqual({
    a: { durable: true },
    b: { ...linked, durable: true },
  })
  expect(read(answer, [said('a'), said('b', { sessionId: 'a' })])).toEqual({ b: linked })
})

test('only a later correction reverses an earlier one', () => {
  const both = [said('a'), said('b')]
  expect(read({ reversals: [{ earlier: 'a', later: 'b' }] }, both)).toEqual({
    b: { links: [{ id: 'a', as: 'reverses' }] },
  })
  expect(read({ reversals: [{ earlier: 'b', later: 'a' }] }, both)).toEqual({})
})

test('what the user has set stays', () => {
  const own = [said('a', { edited: ['durable'] }), said('b', { pinned: true }), said('c', { src: 'manual' })]
  const answer = {
    vague: ['a', 'b', 'c', 'd'],
    repeats: [{ ids: ['a'], durable: true }, { ids: ['b', 'c'] }],
    reversals: [{ earlier: 'a', later: 'c' }],
  }
  expect(read(answer, [...own, said('d')])).toEqual({ d: { vague: true } })
})

test('an answer of any other shape changes nothing', () => {
  for (const answer of [{ verdicts: [] }, { repeats: 'a', reversals: [7], vague: {} }, []])
    expect(read(answer, [said('a')])).toEqual({})
})
