import { existsSync } from 'node:fs'
import { judgePlainRule } from '../../core/capture/offline/rules.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import { correctionFrom } from '../../core/corrections/captured.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { missingLabels } from '../../core/corrections/missing-labels.ts'
import { rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { withStoreLock } from '../../store/lock.ts'
import { readQueued, writeQueued } from '../../store/queue.ts'
import { placeOf } from '../../store/repository.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { announce } from '../capture/announce.ts'
import { addCaptured } from '../corrections/save.ts'
import { makeOffers } from '../improve/offers.ts'
import type { Waiting } from './batches.ts'

/** While no judge can be had, a plainly stated rule is saved as a guess. Its message stays queued for the judge. */
export async function saveGuesses(app: App, waiting: readonly Waiting[]): Promise<void> {
  const rules = waiting.flatMap(({ name, item }) => {
    const verdict = item.guess ? undefined : judgePlainRule(item.exchange)
    return verdict?.correction ? { name, labels: verdict } : []
  })
  if (rules.length === 0 || !existsSync(app.dataDir)) return
  const guesses: Correction[] = []
  await withStoreLock(app, () => {
    for (const { name, labels } of withCurrentSettings(app).settings.capture ? rules : []) {
      const item = readQueued(app.dataDir, name)
      if (!item?.exchange) continue
      const { exchange, at, host, sessionId, project } = item
      const finding = {
        exchange,
        at,
        host,
        sessionId,
        labels,
        place: placeOf(project, app.userHome),
        src: 'live',
        judge: 'offline',
      } as const
      announce(app, rewriteStore(app.dataDir, (store) => addCaptured(app, store, [finding])).saved, [])
      writeQueued(app.dataDir, name, { ...item, guess: correctionFrom(finding).id })
      guesses.push(correctionFrom(finding))
    }
  })
  await makeOffers(app, guesses)
}

/** Gives guesses the judge's labels, and removes the wrong ones. Returns those that the user should hear of again. */
export function settleGuesses(store: StoreEditor, verdicts: ReadonlyMap<string, Verdict>): Correction[] {
  return [...verdicts].flatMap(([id, verdict]) => {
    const guess = store.find(id)
    if (!guess) return []
    if (!verdict.correction && !guess.edited) {
      store.remove(id)
      return []
    }
    const patch = missingLabels(guess, verdict)
    store.update(id, patch)
    return patch.reach && !guess.global ? { ...guess, ...patch } : []
  })
}
