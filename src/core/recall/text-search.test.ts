import { expect, test } from 'vitest'
import { matcherFor, searchable } from './text-search.ts'

test.each([
  ['transactions', 'Wrap it in one transaction.', true],
  ['스테이징을', '스테이징에서 먼저 확인해', true],
  ['스테이징을'.normalize('NFD'), '스테이징에서 먼저 확인해', true],
  ['커밋', 'Sign each commit.', true],
  ['TRANSAC', 'Wrap it in one transaction.', true],
  ['never floats', 'Never use a float for money', true],
  ['never floats', 'Use a float for money', false],
  ['commit', 'Name the branch after the ticket', false],
  ['(', 'no brackets here', false],
  ['', 'anything', true],
])('%j in %j: %s', (query, text, isFound) => {
  expect(matcherFor(query)(searchable(text))).toBe(isFound)
})
