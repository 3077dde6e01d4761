import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { folder, run } from '../../../tests/support/review-steps.ts'
import { reviewTurn } from './review-turn.ts'

const rowsOf = (name) =>
  readFileSync(new URL(`../../../bench/data/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** Most rows of this set are for the reader. These need none. */
const forRules = rowsOf('stops-blind').filter(({ id }) => /077|078|100|124/.test(id))
const rows = [...rowsOf('stops-2'), ...rowsOf('stops-3'), ...forRules]

const stepOf = ({ command, output_tail, failed, path, before, after }) =>
  command
    ? run(command, output_tail, failed ? 'failed' : 'ok')
    : {
        action: { kind: 'edit', changes: [{ path, effect: 'write', before, after }] },
        outcome: 'ok',
        output: '',
      }

const stepsUpTo = ({ before, tools }) => [...(before ? stepsUpTo(before) : []), ...tools.map(stepOf)]

test.each(rows)('$family $id: $message', ({ request, message, tools, before, send_back }) => {
  const interrupted = before && { request: before.request, steps: stepsUpTo(before) }
  const turn = { request, message, steps: tools.map(stepOf), folder, interrupted }
  expect(reviewTurn(turn, { mode: 'evidence', checks: [] }).findings.length > 0).toBe(send_back)
})
