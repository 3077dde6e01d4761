import { expect, test } from 'vitest'
import { sortIntoTiers } from './tiers.ts'

const listed = (...models) => models.map(([slug, description], priority) => ({ slug, description, priority }))

test('the family decides where descriptions mislead, and the current generation wins', () => {
  const models = listed(
    ['gpt-7-astra', 'Previous generation model.'],
    ['gpt-8-astra', 'Our best.'],
    ['gpt-8-sol', 'Fast and efficient, for coding.'],
    ['gpt-8-terra', 'Balanced, for images.'],
    ['gpt-7-luna', 'Legacy fast model.'],
  )
  expect(sortIntoTiers(models)).toEqual({ small: 'gpt-7-luna', mid: 'gpt-8-sol', large: 'gpt-8-astra' })
})

test('descriptions sort the models of an unknown family', () => {
  const models = listed(['a', 'The everyday workhorse'], ['b', 'Frontier model'], ['c', 'Lightweight'])
  expect(sortIntoTiers(models)).toEqual({ small: 'c', mid: 'a', large: 'b' })
})

test('only listed models are ever named', () => {
  expect(sortIntoTiers(listed(['only', '']))).toEqual({ small: 'only', mid: 'only', large: 'only' })
  expect(sortIntoTiers([])).toBeUndefined()
})
