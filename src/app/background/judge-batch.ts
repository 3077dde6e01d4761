import { existsSync } from 'node:fs'
import { judgeOffline } from '../../core/capture/offline/detect.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import type { CapturedCorrection } from '../../core/corrections/captured.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { recentQuotes, storeSignature } from '../../store/corrections-file.ts'
import { rewriteStore } from '../../store/corrections-writer.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { saveFault } from '../../store/last-fault.ts'
import { withStoreLock } from '../../store/lock.ts'
import { dequeue, type QueuedExchange, readQueued, writeQueued } from '../../store/queue.ts'
import { placeOf } from '../../store/repository.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { announce } from '../capture/announce.ts'
import { addCaptured } from '../corrections/save.ts'
import { makeOffers } from '../improve/offers.ts'
import type { Judgement } from '../judge/judge-exchanges.ts'
import { isIgnored } from '../projects.ts'
import { similarCorrections } from '../recall/look-up.ts'
import { judgeInBackground } from './background-call.ts'
import type { Batch, Waiting } from './batches.ts'
import { settleGuesses } from './save-guesses.ts'

const KNOWN_PER_EXCHANGE = 4

/** After this many refusals, the last in a batch of its own, a message goes to the offline detector. */
const MOST_REFUSALS = 4

type Decision = { verdict: Verdict; judge?: 'offline' }

/** Judges one batch and stores its corrections. Returns false if the call failed. */
export async function judgeBatch(app: App, planned: Batch): Promise<boolean> {
  // Something may have been forgotten or ignored since the batch was planned.
  const waiting = planned.waiting.flatMap(({ name }): Waiting[] => {
    const item = readQueued(app.dataDir, name)
    return item?.exchange && !isIgnored(app, item.project.folder) ? [{ name, item }] : []
  })
  if (waiting.length === 0) return true
  const hadStore = storeSignature(app.dataDir) !== ''
  const judgement =
    app.settings.judge.mode === 'offline' ? undefined : await askJudge(app, { ...planned, waiting })
  if (!existsSync(app.dataDir)) return false
  // Causes such as a logout or a limit are the host's, so they count as no failure of these exchanges.
  if (judgement?.ok === false && judgement.cause !== 'failed' && judgement.cause !== 'timeout') return false

  function decide(item: QueuedExchange, index: number): Decision | undefined {
    const verdict = judgement?.ok ? judgement.verdicts[index] : undefined
    if (verdict) return { verdict }
    if (judgement && !(waiting.length === 1 && isAlwaysRefused(app, item, judgement))) return undefined
    if (judgement) {
      const reason = `${item.host} gave no verdict on one message ${MOST_REFUSALS} times or more, so the offline detector judged it`
      saveFault(app.dataDir, { at: app.now(), where: 'judging', reason })
    }
    return { verdict: judgeOffline(item.exchange), judge: 'offline' }
  }

  const saved = await withStoreLock(app, () => {
    // The user may have changed their mind during the call, so everything is read again.
    const current = withCurrentSettings(app)
    if (current.configProblem) return []
    const withdrawn = !current.settings.capture || (hadStore && storeSignature(app.dataDir) === '')
    if (!withdrawn) return settle(current, waiting, decide)
    for (const { name } of waiting) dequeue(app.dataDir, name)
    return []
  })
  await makeOffers(app, saved)
  return judgement?.ok !== false
}

/**
 * Whether the judge keeps refusing this exchange. The host must have answered since the last failure, or the
 * cause could just as well be the network.
 */
function isAlwaysRefused(app: App, { host, failures }: QueuedExchange, judgement: Judgement): boolean {
  if (!failures || failures.count + 1 < MOST_REFUSALS) return false
  return (
    judgement.ok ||
    judgement.answered === true ||
    (readJudgeState(app.dataDir).answeredAt?.[host] ?? 0) > failures.at
  )
}

function askJudge(app: App, { host, waiting, suspect }: Batch): Promise<Judgement> {
  const known = new Map<string, Correction>()
  for (const { item } of waiting) {
    const similar = similarCorrections(
      app,
      placeOf(item.project, app.userHome),
      item.exchange.reply,
      KNOWN_PER_EXCHANGE,
    )
    for (const correction of similar) if (correction.id !== item.guess) known.set(correction.id, correction)
  }
  const exchanges = waiting.map(({ item }) => item.exchange)
  return judgeInBackground(app, host, exchanges, {
    suspect,
    known: [...known.values()],
    alsoTyped: recentQuotes(app.dataDir),
  })
}

/** Returns the corrections that are new, or that have their first labels from a model. */
function settle(
  app: App,
  waiting: readonly Waiting[],
  decide: (item: QueuedExchange, index: number) => Decision | undefined,
): Correction[] {
  const findings: CapturedCorrection[] = []
  const judged: string[] = []
  const guesses = new Map<string, Verdict>()
  for (const [index, { name }] of waiting.entries()) {
    const item = readQueued(app.dataDir, name)
    if (!item?.exchange) continue
    const { verdict, judge } = decide(item, index) ?? {}
    if (!verdict) {
      writeQueued(app.dataDir, name, {
        ...item,
        failures: { count: (item.failures?.count ?? 0) + 1, at: app.now() },
      })
      continue
    }
    judged.push(name)
    if (item.guess && !judge) guesses.set(item.guess, verdict)
    if (item.guess || !verdict.correction || isIgnored(app, item.project.folder)) continue
    const { exchange, at, host, sessionId, project } = item
    findings.push({
      exchange,
      at,
      host,
      sessionId,
      judge,
      labels: verdict,
      place: placeOf(project, app.userHome),
      src: 'live',
    })
  }
  const changed: Correction[] = []
  // Saving comes first: after a crash in between, the same exchange is recognised by its id.
  if (findings.length > 0) {
    const { saved, earlier } = rewriteStore(app.dataDir, (store) => ({
      ...addCaptured(app, store, findings),
      earlier: store.corrections,
    }))
    announce(app, saved, earlier)
    changed.push(...saved)
  }
  if (guesses.size > 0) {
    const widened = rewriteStore(app.dataDir, (store) => {
      changed.push(...[...guesses.keys()].flatMap((id) => store.find(id) ?? []))
      return settleGuesses(store, guesses)
    })
    announce(app, widened, [])
  }
  for (const name of judged) dequeue(app.dataDir, name)
  return changed
}
