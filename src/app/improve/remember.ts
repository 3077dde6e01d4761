import { sameWordsAmong } from '../../core/corrections/duplicates.ts'
import { byUser } from '../../core/corrections/lasting.ts'
import { writtenCorrection } from '../../core/corrections/written.ts'
import type { Remember } from '../../core/improve/remedy.ts'
import { plain } from '../../core/text/printable.ts'
import { placeOf } from '../../store/repository.ts'
import { type App, startWorker } from '../app.ts'
import { changeCorrections } from '../corrections/change.ts'
import { otwCommand } from '../installation.ts'
import { isIgnored, type Project } from '../projects.ts'
import type { Channel } from './describe.ts'

/** Stores a recurring request as the user's words. It keeps its host, so that only that vendor's model labels it. */
export async function rememberRequest(
  app: App,
  project: Project,
  { quote, host }: Remember,
  channel: Channel,
): Promise<{ id: string; message: string }> {
  if (isIgnored(app, project.folder))
    throw new Error(`${project.folder} is listed under "ignore" in the settings, so nothing is stored for it`)
  const written = writtenCorrection(
    { quote, kind: 'preference' },
    { place: placeOf(project, app.userHome), at: app.now(), src: 'manual' },
  )
  const id = await changeCorrections(app, (store) => {
    const twin = sameWordsAmong(store.corrections)(project.key, written.quote).at(-1)
    if (twin) store.update(twin.id, byUser(twin, { durable: true }))
    else store.add({ ...written, host })
    return (twin ?? written).id
  })
  // The worker has the judge write its search keywords.
  if (app.settings.capture) startWorker(app)
  const undo = channel === 'prompt' ? `type: otw forget ${id}` : `run: ${otwCommand(app)} forget ${id}`
  return {
    id,
    message: `Every session in ${plain(project.folder)} will be told: "${plain(written.quote)}"\nTo undo, ${undo}`,
  }
}
