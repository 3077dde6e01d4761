import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hostileTexts } from '../../../../tests/support/hostile-texts.ts'
import { KINDS } from '../../corrections/correction.ts'
import { COUNTER_SIGNALS } from './counter-signals.ts'
import { judgeOffline } from './detect.ts'
import { ENGLISH_SIGNALS } from './english-signals.ts'
import { gatherEvidence } from './evidence.ts'
import { KOREAN_SIGNALS } from './korean-signals.ts'
import { statesRule } from './rules.ts'

const WORDINGS = [...ENGLISH_SIGNALS, ...KOREAN_SIGNALS, ...COUNTER_SIGNALS]

const exchange = (reply, more = {}) => ({
  request: 'build the cart',
  answer: 'Here is my plan.',
  reply,
  via: 'prompt',
  ...more,
})
const judge = (reply, more = {}) => judgeOffline(exchange(reply, more))

test.each(WORDINGS)('notices that $sample $name', (signal) => {
  expect(gatherEvidence(exchange(signal.sample)).signals).toContain(signal)
})

test.each([
  ['I told you to keep the old name', 'ignored'],
  ['did you even run it?', 'unverified'],
  ['thats not what I meant', 'misunderstood'],
  ['you forgot the footer', 'scope'],
  ['stop asking and finish it', 'stopped'],
  ['this is taking forever', 'slow'],
  ["it doesn't work", 'wrong'],
  ['Use pnpm, not npm', 'preference'],
  ["but shouldn't this go through the queue?", 'other'],
  ["No, don't do that", 'preference'],
  ["No, that's wrong. Always use pnpm here, never npm.", 'wrong'],
  ['Thanks. The header is fine. But you forgot the footer.', 'scope'],
  ['그거 하지 말라고 했잖아', 'ignored'],
  ['테스트 돌려 봤어?', 'unverified'],
  ['아직도 안 돼', 'wrong'],
  ['npm 말고 pnpm 써', 'preference'],
])('takes "%s" for a correction of kind %s', (reply, kind) => {
  expect(judge(reply)).toMatchObject({ correction: true, kind })
})

test.each([
  'great, now add a footer',
  'how does the cache work?',
  'warn if the password is wrong',
  'show "That is wrong, you forgot a field" on submit',
  'no problem, take your time',
  'when the upload fails, the form is not cleared, so add a retry',
  'Add a retry. Put it in the client. The old one is broken and is not used.',
  'my bad, I was looking at the wrong branch',
  '또 하나 추가해줘',
  '너무 좋아 고마워',
  '연결이 안 되면 재시도하게 해줘',
])('takes "%s" for none', (reply) => {
  expect(judge(reply)).toEqual({ correction: false })
})

test.each([
  'No, commit messages start with the ticket number, like SHOP-142.',
  'We use pnpm here. Stop running npm install.',
  "Don't ask me which option I want. Pick one and tell me why.",
  '아니, 커밋 메시지는 SHOP-142처럼 티켓 번호로 시작해.',
  '가격은 정수로만 다뤄. 금액에 float 쓰지 마.',
  '된다고 해 놓고 돌려 보지도 않았잖아. 끝났다고 하기 전에 테스트부터 돌려.',
])('finds the demo correction "%s"', (reply) => {
  expect(judge(reply).correction).toBe(true)
})

test('the same words weigh more when they stopped the agent', () => {
  expect(judge('go through the queue instead').correction).toBe(false)
  expect(judge('go through the queue instead', { via: 'interrupt' }).correction).toBe(true)
  expect(judge('rebase first', { via: 'rejection' }).correction).toBe(true)
  expect(judge('what does this script do?', { via: 'rejection' }).correction).toBe(false)
  expect(judge('ok, continue', { via: 'rejection' }).correction).toBe(false)
})

test('a pasted error is a correction only of work that was presented as done', () => {
  const error = 'TypeError: total is not a function'
  expect(judge(error).correction).toBe(false)
  expect(judge(error, { answer: 'Fixed the total.' })).toMatchObject({ kind: 'wrong', durable: false })
})

test('"no" to a question is an answer', () => {
  expect(judge('no, the other one').correction).toBe(true)
  expect(judge('no, the other one', { answer: 'Is it this one?' }).correction).toBe(false)
})

test('the rules in a pasted document are not a reply', () => {
  const guide = `# Guide\n\n## Rules\n${'Never log a request body. Do not use globals.\n'.repeat(20)}`
  expect(judge(`file this under docs\n${guide}`).correction).toBe(false)
  expect(judge(`you forgot this one\n${guide}`)).toMatchObject({ kind: 'scope', durable: false })
})

test('a first message is a correction only if it states a lasting rule', () => {
  const first = { request: '', answer: '' }
  expect(judge('the login is still broken and the total is wrong', first).correction).toBe(false)
  expect(judge('Write a parser. If the line is empty, always skip it.', first).correction).toBe(false)
  expect(judge('Add a cart page. Always use pnpm here.', first)).toMatchObject({
    kind: 'preference',
    durable: true,
    point: 'Always use pnpm here.',
  })
  expect(judge('앞으로 커밋 메시지는 한국어로 써줘', first)).toMatchObject({
    durable: true,
    commands: ['git commit'],
  })
})

test.each([
  ["Don't commit anything yet", { durable: false, standing: false, commands: [] }],
  ['일단 푸시하지 마', { durable: false, commands: [] }],
  ['use pnpm, never npm', { durable: true, standing: false, commands: ['pnpm', 'npm'] }],
  ['Never run `git push` on main', { durable: true, commands: ['git push'] }],
  ["don't touch migrations/ or package-lock.json.", { paths: ['migrations/**', 'package-lock.json'] }],
  ['src/generated/는 절대 수정하지 마', { paths: ['src/generated/**'] }],
  ['Always use Next.js and/or see https://docs.example/a.md', { paths: [] }],
  ['API 응답이 아직도 영어로 나와', { durable: false, standing: false }],
  ['Always answer in English', { standing: true }],
  ['매번 물어보지 말고 알아서 해', { standing: true }],
  ['No. Thanks for trying. You broke the checkout page.', { point: 'You broke the checkout page.' }],
])('labels "%s"', (reply, labels) => {
  expect(judge(reply)).toMatchObject({ correction: true, ...labels })
})

test('every verdict is well formed', () => {
  const piece = fc.oneof(
    fc.constantFrom(...WORDINGS.map(({ sample }) => sample)),
    fc.constantFrom('. ', '\r\n', '`', '"', '  ', 'İ', '한'.normalize('NFD')),
    fc.string({ unit: 'grapheme' }),
  )
  const text = fc.array(piece).map((pieces) => pieces.join(''))
  const via = fc.constantFrom('prompt', 'interrupt', 'queued', 'rejection')
  fc.assert(
    fc.property(fc.record({ request: text, answer: text, reply: text, via }), (given) => {
      const verdict = judgeOffline(given)
      expect(judgeOffline(given)).toEqual(verdict)
      if (!verdict.correction) return
      expect(KINDS).toContain(verdict.kind)
      if (verdict.point !== undefined) expect(given.reply).toContain(verdict.point)
      expect(verdict.durable).toBe(statesRule(given.reply))
      expect(verdict.cues).toBeUndefined()
      expect(verdict.durable || !verdict.standing).toBe(true)
    }),
  )
})

test('the point is the sentence as it was typed', () => {
  const sentence = fc.constantFrom(
    'You  BROKE the İstanbul `page`.',
    'You didn’t run the "build".',
    'Always use\tpnpm here.',
    '건드리지 말라고 했잖아.'.normalize('NFD'),
  )
  const before = fc.constantFrom('', '  ', 'Hm. ', 'Hm\r\n', '```\nx\n```\n')
  const after = fc.constantFrom('', ' ', '\r\n', ' Thanks.')
  fc.assert(
    fc.property(before, sentence, after, (start, point, end) => {
      expect(judge(start + point + end)).toMatchObject({ correction: true, point })
    }),
    { seed: 1 },
  )
})

test('reads the words before a hostile paste', () => {
  for (const text of hostileTexts(['# a\n', 'if ', '왜 ', 'a/', 'use '], 5_000_000)) {
    const verdict = judgeOffline({
      request: text,
      answer: text,
      reply: `I told you, you broke it\n${text}`,
      via: 'prompt',
    })
    expect(verdict.correction).toBe(true)
  }
})

test.each([
  ['날짜는 항상 점으로 찍어', true],
  ['커밋 제목에는 무조건 티켓 번호 붙여.', true],
  ['이 화면은 항상 비어 있어', false],
])('in a first message, "%s" is a rule: %s', (reply, correction) => {
  expect(judgeOffline({ request: '', answer: '', reply, via: 'prompt' })).toMatchObject({ correction })
})
