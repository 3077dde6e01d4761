import { expect, test } from 'vitest'
import { readVerdicts } from './verdict.ts'

const exchanges = ['no, use pnpm', 'thanks'].map((reply) => ({
  request: '',
  answer: '',
  reply,
  via: 'prompt',
}))
const read = (verdicts, known = []) => readVerdicts(JSON.stringify({ verdicts }), exchanges, known)

test('index and correction are enough, and durable is then true', () => {
  expect(
    read([
      { index: 1, correction: false },
      { index: 0, correction: true },
    ]),
  ).toMatchObject([{ correction: true, durable: true, standing: false }, { correction: false }])
})

test('a code fence and a sentence around the JSON do no harm', () => {
  const answer = 'Here {as asked}:\n```json\n{"verdicts":[{"index":0,"correction":false}]}\n```'
  expect(readVerdicts(answer, exchanges, [])).toEqual([{ correction: false }, undefined])
})

test.each(['', 'NONE', '{"verdicts": 3}', '{"verdicts":[{"index":0,"correction":"yes"}]}'])(
  '%j is no verdict',
  (answer) => {
    expect(readVerdicts(answer, exchanges, [])).toEqual([undefined, undefined])
  },
)

test('a judge that counts from one is not believed', () => {
  expect(read([1, 2].map((index) => ({ index, correction: true })))).toEqual([undefined, undefined])
})

test('where the count is in doubt, a verdict goes to the message that holds its point, or to none', () => {
  const said = { index: 1, correction: true }
  expect(read([{ ...said, point: 'use pnpm' }])).toMatchObject([{ point: 'use pnpm' }, undefined])
  expect(read([{ ...said, point: 'thanks' }])).toMatchObject([undefined, { point: 'thanks' }])
  expect(read([said])).toEqual([undefined, undefined])
  expect(
    read([
      { index: 0, correction: false },
      { ...said, point: 'use pnpm' },
    ])[1],
  ).toBeUndefined()
})

test('a paraphrased point and a relation to an unseen record are dropped', () => {
  const given = { index: 0, correction: true, point: 'prefers pnpm', relates: { id: 'x', as: 'repeats' } }
  expect(read([given])[0]).toMatchObject({ point: undefined, relates: undefined })
  expect(read([{ ...given, point: 'use pnpm' }], ['x'])[0]).toMatchObject({
    point: 'use pnpm',
    relates: given.relates,
  })
})

test('a correction for one task is never standing', () => {
  expect(read([{ index: 0, correction: true, durable: false, standing: true }])[0]).toMatchObject({
    standing: false,
  })
})
