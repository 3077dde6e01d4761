import { existsSync } from 'node:fs'
import { messageOf } from '../../core/result.ts'
import { saveFault } from '../../store/last-fault.ts'
import { acquireLock, LONGEST_HOLD } from '../../store/lock.ts'
import { queuedNames } from '../../store/queue.ts'
import { removeExpired } from '../../store/upkeep.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { scanAbandonedTurns } from './abandoned-turns.ts'
import { addLabels } from './add-labels.ts'
import { attachPlaces } from './attach-places.ts'
import { judgeBatch } from './judge-batch.ts'
import { nextBatch } from './next-batch.ts'
import { readStretches } from './read-stretches.ts'
import { tidyCorrections } from './tidy-corrections.ts'

/** No call starts after this, so that the last one ends before the lock looks abandoned. */
const LONGEST_RUN = LONGEST_HOLD / 2

/** Does all the background work that is due, then returns. Does nothing if another worker is running. */
export async function runWorker(app: App): Promise<void> {
  const tried = new Set<string>()
  for (let again = true; again && existsSync(app.home); ) {
    const release = await acquireLock(app.home, 'worker', 0)
    if (!release) return
    let seen: ReadonlySet<string>
    try {
      seen = await work(app, tried)
    } finally {
      release()
    }
    // A hook that queued something just now saw the lock, and started no worker.
    again = queuedNames(app.home).some((name) => !seen.has(name))
  }
}

/** Returns the names that were in the queue when it last looked. */
async function work(opened: App, tried: Set<string>): Promise<ReadonlySet<string>> {
  const attempt = async <T>(where: string, job: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return existsSync(opened.home) ? await job() : undefined
    } catch (cause) {
      if (existsSync(opened.home))
        saveFault(opened.home, { at: opened.now(), where, reason: messageOf(cause) })
      return undefined
    }
  }

  await attempt('indexing', () => refreshIndex(opened))
  await attempt('upkeep', () => removeExpired(opened.home, opened.now()))
  if (opened.settings.capture) await attempt('reading a transcript', () => scanAbandonedTurns(opened))
  const started = performance.now()
  for (;;) {
    const app = await withCurrentSettings(opened)
    const seen = new Set(queuedNames(app.home))
    await attempt('attaching projects', () => attachPlaces(app))
    if (!app.settings.capture || performance.now() - started > LONGEST_RUN) return seen
    await attempt('reading a transcript', () => readStretches(app))
    const moved = await attempt('judging', async () => {
      const batch = nextBatch(app, tried)
      if (!batch) return !tried.has('labels') && ((await addLabels(app)) || tidyCorrections(app))
      for (const { name } of batch.waiting) tried.add(name)
      if (!(await judgeBatch(app, batch))) tried.add(batch.host).add('labels')
      return true
    })
    if (!moved) return seen
  }
}
