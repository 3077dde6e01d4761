import { isWaiting, waitAfter } from '../../core/capture/back-off.ts'
import type { HostName } from '../../core/conversation/host-name.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { dequeue, type QueuedExchange, queuedNames, readQueued } from '../../store/queue.ts'
import type { App } from '../app.ts'
import { mayCallJudge } from '../capture/judge-budget.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'
import { isIgnored } from '../projects.ts'

export type Waiting = { name: string; item: QueuedExchange }

export type Batch = { host: HostName; waiting: Waiting[]; suspect: boolean }

/** The oldest exchanges of one host that are due. `tried` holds what this run must not take again. */
export function nextBatch(app: App, tried: ReadonlySet<string>): Batch | undefined {
  const state = readJudgeState(app.home)
  const isDue = ({ host, failures }: QueuedExchange): boolean =>
    app.settings.judge.mode === 'offline' ||
    (!tried.has(host) &&
      mayCallJudge(app, state, host) &&
      !(failures && isWaiting(failures.at, waitAfter(failures.count), app.now())))

  const due: Waiting[] = []
  for (const name of queuedNames(app.home)) {
    const item = tried.has(name) ? undefined : readQueued(app.home, name)
    if (item && isIgnored(app, item.project.folder)) dequeue(app.home, name)
    else if (item?.exchange && isDue(item)) due.push({ name, item })
  }
  const [first] = due.sort((a, b) => suspicionOf(a) - suspicionOf(b))
  if (!first) return undefined
  const { host } = first.item
  const suspicion = suspicionOf(first)
  const alike = due.filter((each) => each.item.host === host && suspicionOf(each) === suspicion)
  return {
    host,
    waiting: alike.slice(0, Math.max(1, Math.floor(BATCH_SIZE / 2 ** suspicion))),
    suspect: suspicion > 0,
  }
}

/** From its second failure on, an exchange goes in ever smaller batches, so that it cannot keep failing others. */
function suspicionOf({ item }: Waiting): number {
  return Math.max(0, (item.failures?.count ?? 0) - 1)
}
