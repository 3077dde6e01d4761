import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { reversalsAmong } from './reversed.ts'

test('a reversal takes back the repeats too, but not the same words said again after it', () => {
  const first = aCorrection({ quote: 'use pnpm', at: 1 })
  const repeat = aCorrection({ quote: 'pnpm, I said', at: 2, relates: { id: first.id, as: 'repeats' } })
  const reversal = aCorrection({ quote: 'use bun now', at: 3, relates: { id: first.id, as: 'reverses' } })
  const again = aCorrection({ quote: 'use pnpm', at: 4 })
  expect([...reversalsAmong([first, repeat, reversal, again])]).toEqual([
    [first.id, [reversal.id]],
    [repeat.id, [reversal.id]],
  ])
})
