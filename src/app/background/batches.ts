import { isWaiting, waitAfter } from '../../core/capture/back-off.ts'
import { groupBy } from '../../core/group-by.ts'
import type { Host } from '../../hosts/host.ts'
import { findHost, hostNamed } from '../../hosts/registry.ts'
import { dequeue, type QueuedExchange, readQueued } from '../../store/queue.ts'
import type { App } from '../app.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'
import { isIgnored } from '../projects.ts'

export type Waiting = { name: string; item: QueuedExchange }
export type Batch = { host: Host; waiting: Waiting[]; suspect: boolean }

/**
 * Batches the due exchanges among `names`, one host to a batch. The oldest come first, and those that keep
 * failing last.
 */
export function batchesOf(app: App, names: readonly string[]): Batch[] {
  const offline = app.settings.judge.mode === 'offline'
  const due: Waiting[] = []
  for (const name of names) {
    const item = readQueued(app.dataDir, name)
    const failures = item?.exchange && item.failures
    const isResting = !offline && failures && isWaiting(failures.at, waitAfter(failures.count), app.now())
    if (item && isIgnored(app, item.project.folder)) dequeue(app.dataDir, name)
    else if (item?.exchange && !isResting && findHost(item.host)) due.push({ name, item })
  }
  due.sort((a, b) => suspicionOf(a) - suspicionOf(b))
  return [...groupBy(due, (each) => `${each.item.host} ${suspicionOf(each)}`).values()].flatMap((alike) => {
    const [first] = alike as [Waiting]
    const suspicion = suspicionOf(first)
    const size = offline ? alike.length : Math.max(1, Math.floor(BATCH_SIZE / 2 ** suspicion))
    return Array.from({ length: Math.ceil(alike.length / size) }, (_, index) => ({
      host: hostNamed(first.item.host),
      waiting: alike.slice(index * size, (index + 1) * size),
      suspect: suspicion > 0,
    }))
  })
}

/** From its second failure on, an exchange goes in ever smaller batches, so that it cannot keep failing others. */
function suspicionOf({ item }: Waiting): number {
  return Math.max(0, (item.failures?.count ?? 0) - 1)
}
