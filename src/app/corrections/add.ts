import type { Correction } from '../../core/corrections/correction.ts'
import { sameWordsAmong } from '../../core/corrections/duplicates.ts'
import { byUser, reverses } from '../../core/corrections/lasting.ts'
import { writtenCorrection } from '../../core/corrections/written.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { isIgnored, type Project } from '../projects.ts'
import { noteRepeatedShares } from '../share/notices.ts'
import { changeCorrections } from './change.ts'

export type NewCorrection = Pick<Correction, 'quote'> &
  Partial<Pick<Correction, 'about' | 'cues' | 'commands' | 'paths' | 'kind' | 'pinned' | 'global'>>

/** Words that the project already has are not stored twice. That record takes the given labels instead. */
export function addCorrection(
  app: App,
  project: Project,
  given: NewCorrection,
): Promise<{ correction: Correction; isNew: boolean }> {
  if (isIgnored(app, project.folder)) {
    throw new Error(`${project.folder} is listed under "ignore" in the settings, so nothing is stored for it`)
  }
  const correction = writtenCorrection(given, {
    place: placeOf(project, app.userHome),
    at: app.now(),
    src: 'manual',
  })
  return changeCorrections(app, (store) => {
    const twin = sameWordsAmong(store.corrections)(project.key, correction.quote).at(-1)
    // If the stored twin was taken back, this needs a new record that is dated after the reversal.
    if (!twin || store.corrections.some((later) => reverses(later, twin))) {
      store.add(correction)
      noteRepeatedShares(app, [correction])
      return { correction, isNew: true }
    }
    const named = Object.entries(given).filter(([field, value]) => field !== 'quote' && value !== undefined)
    const patch = Object.fromEntries(named.map(([field]) => [field, correction[field as keyof Correction]]))
    const change = byUser(twin, { ...patch, durable: true })
    store.update(twin.id, change)
    return { correction: { ...twin, ...change }, isNew: false }
  })
}
