import { existsSync } from 'node:fs'
import type { Exchange } from '../../core/conversation/exchange.ts'
import { SECOND } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import type { ModelAnswer } from '../../hosts/model.ts'
import { updateJudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { countCalls } from '../capture/judge-budget.ts'
import { type Judgement, type JudgeOptions, judgeExchanges } from '../judge/judge-exchanges.ts'

const DEADLINE = 60 * SECOND
const DEADLINE_PER_EXCHANGE = 6 * SECOND

type Outcome = { ok: true } | Extract<ModelAnswer, { ok: false }>

export function judgeInBackground(
  app: App,
  host: Host,
  exchanges: readonly Exchange[],
  { suspect, ...options }: JudgeOptions & { suspect?: boolean },
): Promise<Judgement> {
  const timeoutMs = DEADLINE + exchanges.length * DEADLINE_PER_EXCHANGE
  return callInBackground(
    app,
    host,
    () => judgeExchanges(app, host, exchanges, { ...options, timeoutMs }),
    suspect,
  )
}

/** A model call that counts against the daily limit, and whose failure starts a back-off. */
export async function callInBackground<T extends Outcome>(
  app: App,
  host: Host,
  call: () => Promise<T>,
  suspect = false,
): Promise<T> {
  // Counted first, so that a worker which keeps getting killed cannot pass the limit.
  countCalls(app, 1)
  const answer = await call()
  if (!existsSync(app.dataDir)) return answer

  const outcome: Outcome = answer
  if (!outcome.ok && outcome.cause === 'missing') countCalls(app, -1)
  // An input that has failed before says nothing new about the host.
  if (suspect && !outcome.ok && outcome.cause === 'failed') return answer
  updateJudgeState(app.dataDir, ({ errors, answeredAt }) => {
    if (outcome.ok)
      return {
        errors: { ...errors, [host.name]: undefined },
        answeredAt: { ...answeredAt, [host.name]: app.now() },
      }
    const { cause, reason } = outcome
    const last = errors[host.name]
    const earlier = last?.cause === cause ? last.count : 0
    return { errors: { ...errors, [host.name]: { cause, reason, count: earlier + 1, at: app.now() } } }
  })
  return answer
}
