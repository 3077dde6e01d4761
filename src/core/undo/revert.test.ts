import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reverted } from './revert.ts'

test('with nothing changed since, the earlier value comes back', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (before, after) => {
      expect(JSON.stringify(reverted(after, before, after))).toBe(JSON.stringify(before))
    }),
  )
})

test('what was added, removed or reworded since stays so', () => {
  const before = [{ id: 'a', from: ['x', 'y'], note: 'old', text: 'old' }, { id: 'b' }, { id: 'c' }]
  const after = [{ id: 'a', from: ['y'] }, { id: 'c' }]
  const current = [{ id: 'a', from: ['y', 'z'], note: 'new' }, { id: 'd' }]
  expect(reverted(current, before, after)).toEqual([
    { id: 'a', from: ['x', 'y', 'z'], note: 'new', text: 'old' },
    { id: 'b' },
    { id: 'd' },
  ])
})
