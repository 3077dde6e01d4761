import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { changesOfMind } from './change-of-mind.ts'

const said = (id, at, fields = {}) => aCorrection({ id, at, quote: `words of ${id}`, ...fields })
const reversing = (id) => ({ relates: { id, as: 'reverses' } })
const since = (ids, ...corrections) =>
  changesOfMind(corrections)
    .since(ids)
    .map(({ id }) => id)

test('a reversal replaces all that was said before it, linked or not', () => {
  expect(since(['a', 'b'], said('a', 1), said('b', 2), said('c', 3, reversing('a')))).toEqual(['c'])
})

test('of a chain of reversals, the last is the word that holds', () => {
  expect(since(['a'], said('a', 1), said('b', 2, reversing('a')), said('c', 3, reversing('b')))).toEqual([
    'c',
  ])
})

test('saying it again afterwards, an exception for one task and a pin each leave it standing', () => {
  const [first, reversal] = [said('a', 1), said('b', 2, reversing('a'))]
  expect(since(['a'], first, reversal, said('c', 3, { quote: first.quote }))).toEqual([])
  expect(since(['a'], first, { ...reversal, durable: false })).toEqual([])
  expect(since(['a'], { ...first, pinned: true }, reversal)).toEqual([])
})
