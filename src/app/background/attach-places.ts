import type { Correction, Place } from '../../core/corrections/correction.ts'
import { movedTo } from '../../core/corrections/place.ts'
import { markSeen, visitedProjects } from '../../store/places.ts'
import { isSameRemote } from '../../store/remote.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { changeCorrections } from '../corrections/change.ts'

/** Gives old and imported records their folder, now that a session has started in it. True if there was such a session. */
export async function attachPlaces(app: App): Promise<boolean> {
  const projects = visitedProjects(app.dataDir, 'new')
  if (projects.length === 0) return false
  const places = projects.map((project) => placeOf(project, app.userHome))
  await changeCorrections(app, (store) => {
    for (const correction of store.corrections) {
      const place = places.find((candidate) => wasWaitingFor(app, correction, candidate))
      if (place) store.update(correction.id, movedTo(place))
    }
  })
  for (const project of projects) markSeen(app.dataDir, project)
  return true
}

function wasWaitingFor(app: App, correction: Correction, place: Place): boolean {
  if (correction.project === place.project) return !correction.folder || correction.unplaced === true
  return (
    correction.unplaced === true &&
    correction.subfolder === place.subfolder &&
    isSameRemote(correction.remote, place.remote, app.userHome)
  )
}
