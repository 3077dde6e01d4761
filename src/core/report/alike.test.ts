import { expect, test } from 'vitest'
import { groupAlike } from './alike.ts'

test('groups one point in different words, and keeps apart two points on one subject', () => {
  const said = [
    'Use pnpm, not npm.',
    'pnpm is slow on the build server',
    'I told you: pnpm, not npm!',
    'No!',
    'no',
  ]
  expect(groupAlike(said, (text) => text)).toEqual([[said[0], said[2]], [said[1]], ['No!', 'no']])
})
