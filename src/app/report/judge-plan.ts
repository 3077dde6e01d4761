import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { judgeOffline } from '../../core/capture/offline/detect.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import { messageOf } from '../../core/result.ts'
import { SECOND } from '../../core/time.ts'
import type { ModelFailure } from '../../hosts/model.ts'
import { cacheVerdict } from '../../store/verdict-cache.ts'
import type { App } from '../app.ts'
import { judgeExchanges } from '../judge/judge-exchanges.ts'
import type { PastExchange } from './gather.ts'
import { type JudgePlan, type ReportPlan, subjectOf } from './plan.ts'

export type Judging = {
  verdicts: Map<PastExchange, Verdict>
  /** The calls that were made, retries included. */
  calls: number
  /** The batches that still lack a verdict after their retries. */
  failedBatches: number
  /** Why, each cause once. */
  failures: string[]
  /** Why verdicts could not be kept for the next run. */
  cacheProblem?: string
}

export type JudgingOptions = { signal?: AbortSignal; onProgress?(done: number, total: number): void }

const CALLS_AT_ONCE = 4

/** The wait before each retry, by cause. Any other cause would recur, so it ends that host's work. */
const RETRY_WAITS: Partial<Record<ModelFailure, number[]>> = {
  failed: [SECOND / 4, SECOND],
  timeout: [0],
  'rate-limit': [2 * SECOND, 8 * SECOND],
}

/** A host that has failed this many batches and answered none is not asked again. */
const HOPELESS_AFTER = 4

/** Carries out a plan. Each verdict is cached as it arrives, so stopping loses only the calls in flight. */
export async function judgePlan(
  app: App,
  plan: ReportPlan,
  { signal, onProgress }: JudgingOptions,
): Promise<Judging> {
  const judging: Judging = { verdicts: new Map(plan.known), calls: 0, failedBatches: 0, failures: [] }
  if (plan.offline) {
    for (const past of plan.newest) judging.verdicts.set(past, judgeOffline(past.exchange))
    return judging
  }

  const limit = pLimit(CALLS_AT_ONCE)
  const total = plan.judges.flatMap(({ available, batches }) => (available ? batches.flat() : [])).length
  let done = 0
  const work = plan.judges.flatMap((judge) => {
    const judgeBatch = batchJudge(app, judge, judging, signal)
    return judge.batches.map((batch) =>
      limit(async () => {
        const failure = await judgeBatch(batch)
        if (signal?.aborted) return
        if (failure) judging.failedBatches++
        if (failure && !judging.failures.includes(failure)) judging.failures.push(failure)
        if (!judge.available) return
        done += batch.length
        onProgress?.(done, total)
      }),
    )
  })
  if (total > 0) onProgress?.(0, total)
  await Promise.all(work)
  return judging
}

/** The function that it returns judges one batch, and gives the reason if some of it stays unjudged. */
function batchJudge(app: App, { host, available }: JudgePlan, judging: Judging, signal?: AbortSignal) {
  let givenUp = available ? undefined : `the ${host.command} command was not found on the PATH`
  let [answered, failed] = [false, 0]

  return async (batch: readonly PastExchange[]): Promise<string | undefined> => {
    for (let attempt = 0; !givenUp && !signal?.aborted; attempt++) {
      const waiting = batch.filter((past) => !judging.verdicts.has(past))
      judging.calls++
      const judgement = await judgeExchanges(
        app,
        host,
        waiting.map(({ exchange }) => exchange),
        { signal },
      )
      if (judgement.ok) {
        answered = true
        for (const [index, past] of waiting.entries()) keep(app, judging, past, judgement.verdicts[index])
        if (judgement.verdicts.every(Boolean)) return undefined
      }
      const { cause, reason } = judgement.ok
        ? { cause: 'failed' as const, reason: `${host.command} gave no verdict on some exchanges` }
        : judgement
      const waits = RETRY_WAITS[cause]
      const wait = waits?.[attempt]
      if (wait === undefined) {
        if (!waits || (++failed >= HOPELESS_AFTER && !answered)) givenUp = reason
        return reason
      }
      await sleep(wait, undefined, { signal }).catch(() => {})
    }
    return givenUp
  }
}

function keep(app: App, judging: Judging, past: PastExchange, verdict: Verdict | undefined): void {
  if (!verdict) return
  judging.verdicts.set(past, verdict)
  try {
    cacheVerdict(app.dataDir, subjectOf(app, past), verdict, app.now())
  } catch (cause) {
    // The call is paid for, so a full or read-only disk must not cost the report as well.
    judging.cacheProblem = messageOf(cause)
  }
}
