import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Place } from '../../core/corrections/correction.ts'
import { labelOf, type ProjectName } from '../../core/sync/project-name.ts'
import { sha256Hex } from '../../core/text/hash.ts'
import { visitedProjects } from '../../store/places.ts'
import { keysOfProject, type Project, projectAt } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import type { Attachment } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { checkoutFinder } from '../corrections/find-checkout.ts'

/* Between this machine's folders and the names by which all machines know a project. */

export type Locate = (project: ProjectName) => Place | undefined

export type Whereabouts = {
  attachments: readonly Attachment[]
  /** Where the user has run the command. */
  current?: Project
}

export function projectNamer(app: App, { attachments }: Whereabouts): (place: Place) => ProjectName {
  const names = new Map<string, ProjectName>()

  function nameOf(stored: Place): ProjectName {
    const { project: key, folder, unplaced } = stored
    // A remote may have been added since the capture, and a record of version 0.3 has none.
    const now = folder && !unplaced && existsSync(folder) ? placeOf({ key, folder }, app.userHome) : stored
    const { remote, subfolder } = now.remote ? now : stored
    if (remote) return { remote, subfolder }
    const attached = attachments.find((attachment) => attachment.folder === folder)
    return attached?.project ?? { key, name: basename(folder ?? '') || 'project' }
  }

  return (place) => {
    const key = `${place.project} ${place.folder} ${place.remote}`
    const name = names.get(key) ?? nameOf(place)
    names.set(key, name)
    return name
  }
}

/** `known` are folders that hold corrections or rules already. */
export function projectLocator(
  app: App,
  { attachments, current }: Whereabouts,
  known: readonly string[] = [],
): Locate {
  const findCheckout = checkoutFinder(app, current, known)
  const places = new Map<string, Place | undefined>()
  let folders: Project[] | undefined

  function locate(project: ProjectName): Place | undefined {
    const attached = attachments.find((attachment) => labelOf(attachment.project) === labelOf(project))
    const chosen = attached && existsSync(attached.folder) ? projectAt(attached.folder) : undefined
    if (chosen) return placeOf(chosen, app.userHome)
    if (project.remote !== undefined) return findCheckout(project)
    folders ??= [
      ...(current ? [current] : []),
      ...known.flatMap((folder) => projectAt(folder) ?? []),
      ...visitedProjects(app.dataDir, 'seen'),
    ]
    const samePath = folders.find((folder) => keysOfProject(folder).includes(project.key))
    return samePath && placeOf(samePath, app.userHome)
  }

  return (project) => {
    const label = labelOf(project)
    if (!places.has(label)) places.set(label, locate(project))
    return places.get(label)
  }
}

/** Where a correction is stored until its project is found here. */
export function waitingPlace(project: ProjectName): Place {
  if (project.remote === undefined) return { project: project.key, unplaced: true }
  const { remote, subfolder } = project
  return { project: `cwd:${sha256Hex(labelOf(project))}`, remote, subfolder, unplaced: true }
}
