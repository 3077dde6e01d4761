import { storedFormsOf } from '../../core/capture/exchange-limits.ts'
import { type CapturedCorrection, correctionFrom } from '../../core/corrections/captured.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { sameWordsAmong } from '../../core/corrections/duplicates.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { MINUTE } from '../../core/time.ts'
import type { StoreEditor } from '../../store/corrections-writer.ts'
import { readForgotten } from '../../store/forgotten.ts'
import { readMoves } from '../../store/places.ts'
import { projectAt } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { noteRepeatedShares } from '../share/notices.ts'
import { changeCorrections } from './change.ts'

export type Saving = { saved: Correction[]; duplicates: number; forgotten: number }

/** A hook and the host's transcript put slightly different times on one message. */
const SAME_MOMENT = 5 * MINUTE

/** Stores what a judge found, except duplicates, and forgotten words that were read from history again. */
export function saveCaptured(app: App, findings: readonly CapturedCorrection[]): Promise<Saving> {
  return changeCorrections(app, (store) => addCaptured(app, store, findings))
}

/** The same, for a caller that already holds the lock. */
export function addCaptured(app: App, store: StoreEditor, findings: readonly CapturedCorrection[]): Saving {
  const forgotten = readForgotten(app.dataDir)
  const presentName = readMoves(app.dataDir)
  const ids = new Set(store.corrections.map(({ id }) => id))
  const seeds = findings.some(({ src }) => src === 'history')
  const sameWords = sameWordsAmong(store.corrections.filter(({ src }) => seeds || src === 'history'))
  const saving: Saving = { saved: [], duplicates: 0, forgotten: 0 }

  for (const finding of findings) {
    const { folder = '' } = finding.place
    const present = presentName(folder)
    const moved = present === folder ? undefined : projectAt(present)
    const correction = correctionFrom(moved ? { ...finding, place: placeOf(moved, app.userHome) } : finding)
    const spans = storedFormsOf(finding.exchange.reply)
    const seeding = finding.src === 'history'
    // Words that are typed again live are stored again: the user is repeating them, or wants them back.
    const isTwin = ({ src, at }: Correction): boolean =>
      seeding || (src === 'history' && Math.abs(at - finding.at) < SAME_MOMENT)

    const twin = spans.flatMap((span) => sameWords(correction.project, span)).find(isTwin)
    if (ids.has(correction.id) || twin) {
      const { repository, remote } = correction
      if (twin && !twin.repository && repository) store.update(twin.id, { repository, remote })
      saving.duplicates++
    } else if (seeding && spans.some((span) => forgotten.has(fingerprint(span)))) {
      saving.forgotten++
    } else {
      ids.add(correction.id)
      store.add(correction)
      saving.saved.push(correction)
    }
  }
  noteRepeatedShares(
    app,
    saving.saved.filter(({ src }) => src === 'live'),
  )
  return saving
}
