import type { Correction, Place } from '../../core/corrections/correction.ts'
import { rank } from '../../core/recall/rank.ts'
import { typedPart } from '../../core/recall/typed-part.ts'
import type { App } from '../app.ts'
import { consult } from './consult.ts'

/** The stored corrections in scope at `place` that are closest to `text`, best first, for the judge's `relates`. */
export async function similarCorrections(
  app: App,
  place: Place,
  text: string,
  limit: number,
): Promise<Correction[]> {
  const project = { key: place.project, folder: place.folder ?? '' }
  const similar = await consult(app, project, 'worker', (view) =>
    rank(view, typedPart(text), limit).flatMap(({ number }) => view.entry(number)?.correction ?? []),
  )
  return similar ?? []
}
