import { expect, test } from 'vitest'
import { withTypedPrefix } from './offered-command.ts'

test.each([
  [
    'otw saved "Use pnpm" (to undo, type: otw forget k3f9x2ab)',
    'otw saved "Use pnpm" (to undo, type: /otw forget k3f9x2ab)',
  ],
  [
    '적용하려면 입력: otw apply 7h2m\nTo go on, type: otw resume',
    '적용하려면 입력: /otw apply 7h2m\nTo go on, type: /otw resume',
  ],
  ['  k3f9x2ab  "Never tell me to type: otw pause"', '  k3f9x2ab  "Never tell me to type: otw pause"'],
  [
    'To switch it off, run: otw guard disable git.reset',
    'To switch it off, run: otw guard disable git.reset',
  ],
])('%s', (text, shown) => {
  expect(withTypedPrefix(text, '/otw')).toBe(shown)
})
