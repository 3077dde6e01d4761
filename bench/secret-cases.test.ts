import { expect, test } from 'vitest'
import { readRows } from './guard/cases.ts'
import { CASE_FILES, scoreCases } from './secret-cases.ts'

test.each(CASE_FILES)('masks 95% of the secrets and spoils few ordinary texts in %s', (file) => {
  const { secrets, masked, ordinary, spoiled } = scoreCases(readRows(file), 10)
  expect(masked / secrets).toBeGreaterThanOrEqual(0.95)
  expect(spoiled / ordinary).toBeLessThan(0.03)
})

test('a secret that stays is not counted, and an ordinary text that changes is', () => {
  const cases = [{ text: 'a <SECRET>', secret: '{word}' }, { text: 'password={alnum:20}' }]
  expect(scoreCases(cases, 2)).toEqual({ secrets: 1, masked: 0, exact: 0, ordinary: 1, spoiled: 1 })
})
