import { existsSync } from 'node:fs'
import { judgeOffline } from '../../core/capture/offline/detect.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import type { Finding } from '../../core/corrections/finding.ts'
import { correctionsFile, recentQuotes } from '../../store/corrections-file.ts'
import { rewriteStore } from '../../store/corrections-writer.ts'
import { withStoreLock } from '../../store/lock.ts'
import { dequeue, readQueued, writeQueued } from '../../store/queue.ts'
import { placeOf } from '../../store/repository.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { announce } from '../capture/announce.ts'
import { addFindings } from '../corrections/save.ts'
import type { Judgement } from '../judge/judge-exchanges.ts'
import { isIgnored } from '../projects.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { similarCorrections } from '../recall/similar.ts'
import { judgeInBackground } from './background-call.ts'
import type { Batch, Waiting } from './next-batch.ts'

const KNOWN_PER_EXCHANGE = 4

/** Judges one batch and stores its corrections. Returns false if the call failed. */
export async function judgeBatch(app: App, batch: Batch): Promise<boolean> {
  const hadStore = existsSync(correctionsFile(app.home))
  const offline = app.settings.judge.mode === 'offline'
  const judgement = offline
    ? { ok: true as const, verdicts: batch.waiting.map(({ item }) => judgeOffline(item.exchange)) }
    : await askJudge(app, batch)
  if (!existsSync(app.home)) return false
  // These say nothing about the exchanges, so only the host has to wait.
  if (!judgement.ok && judgement.cause !== 'failed' && judgement.cause !== 'timeout') return false

  await withStoreLock(app.home, async () => {
    // The user may have changed their mind during the call, so everything is read again.
    const current = await withCurrentSettings(app)
    if (current.configProblem) return
    const withdrawn = !current.settings.capture || (hadStore && !existsSync(correctionsFile(app.home)))
    if (withdrawn) for (const { name } of batch.waiting) dequeue(app.home, name)
    else settle(current, batch.waiting, judgement.ok ? judgement.verdicts : [], offline)
  })
  await refreshIndex(app)
  return judgement.ok
}

async function askJudge(app: App, { host, waiting, suspect }: Batch): Promise<Judgement> {
  const known = new Map<string, Correction>()
  for (const { item } of waiting) {
    const similar = await similarCorrections(
      app,
      placeOf(item.project),
      item.exchange.reply,
      KNOWN_PER_EXCHANGE,
    )
    for (const correction of similar) known.set(correction.id, correction)
  }
  const exchanges = waiting.map(({ item }) => item.exchange)
  return judgeInBackground(app, host, exchanges, {
    suspect,
    known: [...known.values()],
    alsoTyped: recentQuotes(app.home),
  })
}

function settle(
  app: App,
  waiting: readonly Waiting[],
  verdicts: (Verdict | undefined)[],
  offline: boolean,
): void {
  const findings: Finding[] = []
  const judged: string[] = []
  for (const [index, { name }] of waiting.entries()) {
    const item = readQueued(app.home, name)
    const verdict = verdicts[index]
    if (!item?.exchange) continue
    if (!verdict) {
      writeQueued(app.home, name, {
        ...item,
        failures: { count: (item.failures?.count ?? 0) + 1, at: app.now() },
      })
      continue
    }
    judged.push(name)
    if (!verdict.correction || isIgnored(app, item.project.folder)) continue
    const { exchange, at, host, sessionId, project } = item
    const judge = offline ? 'offline' : undefined
    findings.push({
      exchange,
      at,
      host,
      sessionId,
      judge,
      labels: verdict,
      place: placeOf(project),
      src: 'live',
    })
  }

  // Saving comes first: after a crash in between, the same exchange is recognised by its id.
  if (findings.length > 0) {
    const { saved, earlier } = rewriteStore(app.home, (store) => ({
      ...addFindings(app, store, findings),
      earlier: store.corrections,
    }))
    announce(app, saved, earlier)
  }
  for (const name of judged) dequeue(app.home, name)
}
