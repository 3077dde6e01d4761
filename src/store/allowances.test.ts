import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { ALLOWANCE_LASTS, offerCode, redeemCode, takeAllowance } from './allowances.ts'

test('a code and the allowance that it gives both expire', () => {
  const { dataDir: home } = createTestApp().app
  offerCode(home, 'late', 'a', 0)
  offerCode(home, 'soon', 'b', 0)
  expect(redeemCode(home, 'late', ALLOWANCE_LASTS + 1)).toBe(false)
  expect(redeemCode(home, 'soon', 0)).toBe(true)
  expect(takeAllowance(home, 'b', ALLOWANCE_LASTS + 1)).toBe(false)
})

test('codes that nobody uses do not pile up', () => {
  const { dataDir: home } = createTestApp().app
  for (let index = 0; index < 210; index++) offerCode(home, `c${index}`, 'a', index)
  expect(readdirSync(join(home, 'allowances'))).toHaveLength(200)
  expect(redeemCode(home, 'c209', 210)).toBe(true)
})
