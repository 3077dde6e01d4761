import { existsSync } from 'node:fs'
import { messageOf } from '../../core/result.ts'
import type { Host } from '../../hosts/host.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { saveFault } from '../../store/last-fault.ts'
import { acquireLock, LONGEST_HOLD } from '../../store/lock.ts'
import { steadyNow } from '../../store/processes.ts'
import { queuedNames } from '../../store/queue.ts'
import { removeExpired } from '../../store/upkeep.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { mayCallJudge } from '../capture/judge-budget.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { withHostCommands } from '../session/client.ts'
import { hasUntriedChange } from '../sync/due.ts'
import { syncIfDue } from '../sync/sync.ts'
import { scanAbandonedTurns } from './abandoned-turns.ts'
import { addLabels } from './add-labels.ts'
import { attachPlaces } from './attach-places.ts'
import { batchesOf } from './batches.ts'
import { judgeBatch } from './judge-batch.ts'
import { readQueuedRanges } from './read-ranges.ts'
import { saveGuesses } from './save-guesses.ts'
import { tidyCorrections } from './tidy-corrections.ts'

/** No call starts after this, so that the last one ends before version 0.4 would take the lock for abandoned. */
const LONGEST_RUN = LONGEST_HOLD / 2

/** While there is more to do, the index is rebuilt only so often that it takes a fifth of the time at most. */
const WORK_PER_INDEXING = 4

/** What one run has done, so that it takes nothing twice. */
type Run = {
  started: number
  seen: Set<string>
  failedHosts: Set<Host>
  indexAfter: number
  canSync: boolean
}

/** Does all the background work that is due, then returns. Does nothing if another worker is running. */
export async function runWorker(opened: App): Promise<void> {
  const app = withHostCommands(opened)
  const seen = new Set<string>()
  const failedHosts = new Set<Host>()
  for (let again = true; again && existsSync(app.dataDir); ) {
    const release = await acquireLock(app.dataDir, 'worker', 0)
    if (!release) return
    const run: Run = { started: steadyNow(), seen, failedHosts, indexAfter: 0, canSync: true }
    try {
      await work(app, run)
    } finally {
      release()
    }
    // Look again: a process that added work while we held the lock has started no worker for it.
    again = queuedNames(app.dataDir).some((name) => !seen.has(name)) || (run.canSync && hasUntriedChange(app))
  }
}

/** Only brings the index up to date, for a command that must not wait for that. */
export async function runIndexer(app: App): Promise<void> {
  const release = existsSync(app.dataDir) ? await acquireLock(app.dataDir, 'index', 0) : undefined
  if (release) await attempt(app, 'indexing', () => refreshIndex(app)).finally(release)
}

async function work(opened: App, run: Run): Promise<void> {
  await indexNowAndThen(opened, run)
  await attempt(opened, 'upkeep', () => removeExpired(opened.dataDir, opened.now()))
  if (opened.settings.capture) await attempt(opened, 'reading a transcript', () => scanAbandonedTurns(opened))
  // Messages that wait for the judge go first, since a network can be slow to fail.
  if (queuedNames(opened.dataDir).length === 0) await sync(opened, run)

  for (let moved = true; moved; ) {
    const app = withCurrentSettings(opened)
    const names = queuedNames(app.dataDir).filter((name) => !run.seen.has(name))
    for (const name of names) run.seen.add(name)
    if (await attempt(app, 'attaching projects', () => attachPlaces(app))) await sync(app, run, true)
    if (!app.settings.capture || isOver(run)) break
    await attempt(app, 'reading a transcript', () => readQueuedRanges(app, names))
    await attempt(app, 'judging', () => judgeQueued(app, names, run))
    const spare = async (): Promise<boolean> =>
      run.failedHosts.size === 0 && ((await addLabels(app)) || tidyCorrections(app))
    moved = names.length > 0 || (await attempt(app, 'judging', spare)) === true
    await indexNowAndThen(app, run)
  }
  await attempt(opened, 'indexing', async () => refreshIndex(withCurrentSettings(opened)))
  await sync(opened, run)
}

/** A sync records its own failures. If even that fails, the fault is saved and this run syncs no more. */
async function sync(app: App, run: Run, isNewPlace = false): Promise<void> {
  const job = (): Promise<boolean> => syncIfDue(withCurrentSettings(app), isNewPlace).then(() => true)
  run.canSync &&= (await attempt(app, 'syncing', job)) === true
}

async function judgeQueued(opened: App, names: readonly string[], run: Run): Promise<void> {
  for (const batch of batchesOf(opened, names)) {
    const app = withCurrentSettings(opened)
    if (!app.settings.capture || isOver(run) || !existsSync(app.dataDir)) return
    const mayAsk =
      !run.failedHosts.has(batch.host) && mayCallJudge(app, readJudgeState(app.dataDir), batch.host)
    const asks = mayAsk || app.settings.judge.mode === 'offline'
    const isJudged = asks && (await judgeBatch(app, batch))
    if (asks && !isJudged) run.failedHosts.add(batch.host)
    if (!isJudged) await saveGuesses(app, batch.waiting)
    await indexNowAndThen(app, run)
  }
}

async function indexNowAndThen(app: App, run: Run): Promise<void> {
  const started = steadyNow()
  if (started < run.indexAfter) return
  await attempt(app, 'indexing', () => refreshIndex(app))
  run.indexAfter = steadyNow() + WORK_PER_INDEXING * (steadyNow() - started)
}

const isOver = ({ started }: Run): boolean => steadyNow() - started > LONGEST_RUN

/** A job that fails leaves its cause for `otw status`, and the others go on. */
async function attempt<T>(
  { dataDir, now }: App,
  where: string,
  job: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return existsSync(dataDir) ? await job() : undefined
  } catch (cause) {
    if (existsSync(dataDir)) saveFault(dataDir, { at: now(), where, reason: messageOf(cause) })
    return undefined
  }
}
