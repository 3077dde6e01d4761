import { isWaiting, waitAfter } from '../../core/capture/back-off.ts'
import type { HostName } from '../../core/conversation/host-name.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { type QueuedExchange, queuedNames, readQueued } from '../../store/queue.ts'
import type { App } from '../app.ts'
import { mayCallJudge } from '../capture/judge-budget.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'

export type Waiting = { name: string; item: QueuedExchange }

export type Batch = { host: HostName; waiting: Waiting[] }

/** An exchange that has failed this often goes alone, so that it cannot keep failing a whole batch. */
const SUSPECT_AFTER = 2

/** The oldest exchanges of one host that are due. `tried` holds what this run must not take again. */
export function nextBatch(app: App, tried: ReadonlySet<string>): Batch | undefined {
  const state = readJudgeState(app.home)
  const isDue = ({ host, failures }: QueuedExchange): boolean =>
    app.settings.judge.mode === 'offline' ||
    (!tried.has(host) &&
      mayCallJudge(app, state, host) &&
      !(failures && isWaiting(failures.at, waitAfter(failures.count), app.now())))

  let batch: Batch | undefined
  let suspect: Batch | undefined
  for (const name of queuedNames(app.home)) {
    const item = tried.has(name) ? undefined : readQueued(app.home, name)
    if (!item?.exchange || !isDue(item)) continue
    if ((item.failures?.count ?? 0) >= SUSPECT_AFTER) {
      suspect ??= { host: item.host, waiting: [{ name, item }] }
      continue
    }
    batch ??= { host: item.host, waiting: [] }
    if (item.host === batch.host) batch.waiting.push({ name, item })
    if (batch.waiting.length === BATCH_SIZE) break
  }
  return batch ?? suspect
}
