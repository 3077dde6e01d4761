import type { Correction, Place } from '../../core/corrections/correction.ts'
import { movedTo } from '../../core/corrections/place.ts'
import { noteMove } from '../../store/places.ts'
import { afterRename, isWithin, keysOfProject } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import { addDecisions, readDecisions } from '../../store/team-files.ts'
import type { App } from '../app.ts'
import { moveImprovements } from '../improve/move.ts'
import { type Project, requireProject } from '../projects.ts'
import { changeCorrections } from './change.ts'

/** Re-attaches the corrections of a renamed folder, and those of the folders in it. Returns how many. */
export function moveProject(app: App, from: Project, to: Project): Promise<number> {
  const places = new Map<string, Place>()
  const placeAt = (folder: string): Place => {
    const place = places.get(folder) ?? placeOf(requireProject(folder), app.userHome)
    places.set(folder, place)
    return place
  }

  function patchFor({ project, folder, repository }: Correction): Partial<Correction> | undefined {
    if (keysOfProject(from).includes(project)) return movedTo(placeAt(to.folder))
    if (folder && isWithin(folder, from.folder)) {
      const renamed = afterRename(folder, from, to)
      return renamed === undefined ? undefined : movedTo(placeAt(renamed))
    }
    // A worktree elsewhere stays where it is, but its repository has a new key.
    return repository === from.key ? { repository: to.key } : undefined
  }

  return changeCorrections(app, (store) => {
    moveImprovements(app.dataDir, from, to)
    noteMove(app.dataDir, from, to)
    addDecisions(app.dataDir, to.key, readDecisions(app.dataDir, from.key))
    let moved = 0
    for (const correction of store.corrections) {
      const patch = patchFor(correction)
      if (patch) store.update(correction.id, patch)
      if (patch?.project) moved++
    }
    return moved
  })
}
