import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isRoutine } from './routine.ts'

const ROUTINE = [
  'ok',
  'OK!',
  'yes, do it',
  'Thanks 🙏',
  '👍',
  'looks good to me, ship it',
  'continue',
  'commit this',
  'commit and push please',
  '2',
  'option B',
  '1, 3 and 4',
  'ㅇㅇ',
  'ㅇㅋ',
  'ㄱㄱ',
  '커밋해줘',
  '커밋 해 줘',
  '좋아 커밋하고 푸시해',
  '계속 진행해주세요',
  '2번으로',
  '고마워요 ㅎㅎ',
]

test.each(ROUTINE)('%s needs no judge', (reply) => {
  expect(isRoutine(reply)).toBe(true)
  expect(isRoutine(reply.normalize('NFD'))).toBe(true)
})

test.each([
  'no',
  'stop',
  'try again',
  'done?',
  'just do it',
  'commit first',
  'ok but not on main',
  'push it?!',
  '500',
  '...',
  '👎',
  'ㅋㅋㅋ',
  '아니',
  '커밋하지 마',
  '커밋만 해',
  '다시 해줘',
  '계속 안돼',
])('%s goes to the judge', (reply) => {
  expect(isRoutine(reply)).toBe(false)
})

test('one word of objection anywhere sends a reply to the judge', () => {
  const routine = fc.constantFrom('', ...ROUTINE)
  const objection = fc.constantFrom(
    'no',
    'not',
    "don't",
    'never',
    'wrong',
    'again',
    'why',
    '말고',
    '안',
    '왜',
    '?',
  )
  fc.assert(fc.property(routine, objection, routine, (...parts) => !isRoutine(parts.join(' '))))
})

test('a long reply is never routine', () => {
  expect(isRoutine('ok '.repeat(2_000_000))).toBe(false)
})
