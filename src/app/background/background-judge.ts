import { existsSync } from 'node:fs'
import type { Exchange } from '../../core/conversation/exchange.ts'
import type { HostName } from '../../core/conversation/host-name.ts'
import { calendarDate, SECOND } from '../../core/time.ts'
import { updateJudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { backgroundCallsToday } from '../capture/judge-budget.ts'
import { type Judgement, type JudgeOptions, judgeExchanges } from '../judge/judge-exchanges.ts'

const DEADLINE = 60 * SECOND
const DEADLINE_PER_EXCHANGE = 6 * SECOND

/** A judge call that counts against the daily limit, and whose failure starts a back-off. */
export async function judgeInBackground(
  app: App,
  host: HostName,
  exchanges: readonly Exchange[],
  { suspect, ...options }: JudgeOptions & { suspect?: boolean },
): Promise<Judgement> {
  const count = (calls: number): void =>
    updateJudgeState(app.home, (state) => ({
      day: calendarDate(app.now()),
      calls: Math.max(0, backgroundCallsToday(app, state) + calls),
    }))

  // Counted first, so that a worker which keeps getting killed cannot pass the limit.
  count(1)
  const timeoutMs = DEADLINE + exchanges.length * DEADLINE_PER_EXCHANGE
  const judgement = await judgeExchanges(app, host, exchanges, { ...options, timeoutMs })
  if (!existsSync(app.home)) return judgement

  if (!judgement.ok && judgement.cause === 'missing') count(-1)
  // Exchanges that have failed before say nothing new about the host.
  if (suspect && !judgement.ok && judgement.cause === 'failed') return judgement
  updateJudgeState(app.home, ({ errors }) => {
    if (judgement.ok) return { errors: { ...errors, [host]: undefined } }
    const { cause, reason } = judgement
    const earlier = errors[host]?.cause === cause ? errors[host].count : 0
    return { errors: { ...errors, [host]: { cause, reason, count: earlier + 1, at: app.now() } } }
  })
  return judgement
}
