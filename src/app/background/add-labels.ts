import { existsSync } from 'node:fs'
import { prepareExchange } from '../../core/capture/exchange-limits.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { isGuess } from '../../core/corrections/lasting.ts'
import { missingLabels } from '../../core/corrections/missing-labels.ts'
import { readStore, recentQuotes, storeSignature } from '../../store/corrections-file.ts'
import { rewriteStore } from '../../store/corrections-writer.ts'
import { readJudgeState, updateJudgeState } from '../../store/judge-state.ts'
import { withStoreLock } from '../../store/lock.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { announce } from '../capture/announce.ts'
import { makeOffers } from '../improve/offers.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'
import { judgeInBackground } from './background-call.ts'
import { spareCalls } from './spare-calls.ts'

const MOST_REFUSALS = 3

/** Has the judge label one batch of added, imported, old or guessed records. Returns true if it did. */
export async function addLabels(app: App): Promise<boolean> {
  const state = readJudgeState(app.dataDir)
  const signature = storeSignature(app.dataDir)
  const spare = signature !== '' && state.labelledAt !== signature ? spareCalls(app, state) : undefined
  if (!spare) return false

  const refusalsOf = ({ id }: Correction): number => state.refusals?.[id] ?? 0
  const lacking = readStore(app.dataDir)
    .corrections.filter(
      (correction) => (!correction.cues || isGuess(correction)) && refusalsOf(correction) < MOST_REFUSALS,
    )
    .reverse()
    .sort((a, b) => refusalsOf(a) - refusalsOf(b))
  if (lacking.length === 0) updateJudgeState(app.dataDir, () => ({ labelledAt: signature }))
  const host = spare.hosts.find((name) => lacking.some((correction) => spare.maySend(correction, name)))
  if (!host) return false

  const own = lacking.filter((correction) => spare.maySend(correction, host))
  // One that the judge refuses can fail a whole call, so those that have failed go in ever smaller batches.
  const suspicion = own[0] ? refusalsOf(own[0]) : 0
  const batch = own.slice(0, Math.ceil(BATCH_SIZE / 5 ** suspicion))
  const exchanges = batch.map(({ about, quote, judge }) => ({
    ...prepareExchange({ request: about, answer: '', reply: quote, via: 'prompt' }),
    confirmed: judge !== 'offline' || undefined,
  }))
  const judgement = await judgeInBackground(app, host, exchanges, {
    alsoTyped: recentQuotes(app.dataDir),
    suspect: suspicion > 0,
  })
  const refused = batch.filter((_, index) => (judgement.ok ? !judgement.verdicts[index] : judgement.answered))
  if (refused.length > 0 && existsSync(app.dataDir)) {
    const counts = Object.fromEntries(
      refused.map((correction) => [correction.id, refusalsOf(correction) + 1]),
    )
    updateJudgeState(app.dataDir, ({ refusals }) => ({ refusals: { ...refusals, ...counts } }))
  }
  if (!judgement.ok || !existsSync(app.dataDir) || !withCurrentSettings(app).settings.capture) return false

  const widened = await withStoreLock(app, () =>
    rewriteStore(app.dataDir, (store) =>
      batch.flatMap((asked, index) => {
        const [correction, verdict] = [store.find(asked.id), judgement.verdicts[index]]
        if (!verdict || correction?.quote !== asked.quote) return []
        const patch = missingLabels(correction, verdict)
        store.update(correction.id, patch)
        return patch.reach && !correction.global ? { ...correction, ...patch } : []
      }),
    ),
  )
  announce(app, widened, [])
  await makeOffers(
    app,
    batch.filter(({ src }) => src === 'manual'),
  )
  return true
}
