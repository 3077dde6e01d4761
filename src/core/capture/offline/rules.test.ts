import { expect, test } from 'vitest'
import { hostileTexts } from '../../../../tests/support/hostile-texts.ts'
import { judgePlainRule, statesRule } from './rules.ts'

test.each([
  'always use yarn here, never npm',
  "No, that's wrong. Always use pnpm here, never npm.",
  'Add a cart page. Please never commit to main.',
  "Don't ever force-push",
  'From now on, write the tests first',
  'Answer in English from now on.',
  'In this repo we use tabs',
  'We never mock the database.',
  'When you add a route, always write a test for it',
  'always run the linter before committing',
  '앞으로 커밋 메시지는 영어로 써',
  '앞으로는 테스트부터 돌려줘',
  '답변은 항상 한국어로 해줘',
  '아니, 날짜는 항상 2026.03.04 처럼 점으로 찍어. 슬래시 쓰지 마',
  'main에는 절대 푸시하지 마세요',
  '우리 팀은 yarn 써',
])('"%s" is a plain rule', (reply) => {
  for (const form of [reply, reply.normalize('NFD'), reply.toUpperCase(), `${reply}\r\n`]) {
    expect(judgePlainRule({ reply: form })).toMatchObject({ correction: true, durable: true })
    expect(statesRule(form)).toBe(true)
  }
})

test.each([
  'No, use pnpm, not npm.',
  "don't amend commits - it confuses the reviewers",
  'I prefer small commits',
  'Stop asking me for permission',
  'Never swallow an exception',
  "Run the tests before you tell me it's done.",
  'npm 말고 pnpm 써',
  '주석 달지 마',
  '커밋하기 전에 린트부터 돌려',
])('"%s" is lasting, but not plain enough to save unjudged', (reply) => {
  expect(statesRule(reply)).toBe(true)
  expect(judgePlainRule({ reply })).toEqual({ correction: false })
})

test.each([
  '',
  "No, don't do that",
  "don't commit this",
  "don't push yet",
  "don't worry about the tests",
  'the tests are still failing',
  'never mind, use the old one',
  'never seen that error',
  'always fails on CI',
  'it always uses the cache',
  'Always return null for an empty list',
  'always keep it open',
  'If the cart is empty, always add a placeholder',
  'should we always use yarn?',
  'for now, always use the staging key',
  'read both fields but always write the new one',
  'add "always use yarn" to the README',
  '```\nAlways use yarn\n```',
  '> Always use yarn',
  `Build the importer. ${'It reads one file and reports each row. '.repeat(12)}Never write to the source.`,
  '일단 푸시하지 마',
  '앞으로 할 일은 따로 정리해줘',
  '앞으로 가기 버튼은 오른쪽에 둬',
  '헤더는 항상 보이게 해줘',
  '경로는 절대 경로로 써',
  '이 화면은 항상 비어 있어',
  '테스트는 항상 실패해',
  '빌드는 항상 느려',
  '로그인은 항상 에러가 나',
  '커밋은 항상 영어로 써?',
  '왜 항상 npm 써',
])('"%s" states no rule', (reply) => {
  expect(statesRule(reply)).toBe(false)
  expect(judgePlainRule({ reply })).toEqual({ correction: false })
})

test('a plain rule is labelled from its own sentence', () => {
  expect(judgePlainRule({ reply: 'Fix cart.ts. Always use yarn here, never npm.' })).toEqual({
    correction: true,
    kind: 'preference',
    durable: true,
    standing: false,
    point: 'Always use yarn here, never npm.',
    commands: ['yarn', 'npm'],
    paths: [],
  })
})

test('a hostile paste states no rule', () => {
  for (const text of hostileTexts(['no, ', 'always ', '항상 '], 5_000_000)) {
    expect(statesRule(text)).toBe(false)
  }
})
