import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Place } from '../../core/corrections/correction.ts'
import { visitedProjects } from '../../store/places.ts'
import { projectAt } from '../../store/project.ts'
import { isSameRemote } from '../../store/remote.ts'
import { findRepository, placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

const MAX_NEIGHBOURS = 500

/**
 * Finds where on this machine the repository of an imported record is checked out. It looks at the
 * current folder, the folders that otw has been used in, and those inside and beside the current one.
 */
export function checkoutFinder(
  app: App,
  current: Project,
  known: readonly string[],
): (from: Pick<Place, 'remote' | 'subfolder'>) => Place | undefined {
  let workTrees: Map<string, string> | undefined

  function search(): Map<string, string> {
    const top = findRepository(current.folder)?.workTree
    const folders = new Set([
      current.folder,
      ...visitedProjects(app.dataDir, 'seen').map(({ folder }) => folder),
      ...known,
      ...foldersIn(top ? dirname(top) : current.folder),
    ])
    const found = new Map<string, string>()
    for (const folder of folders) {
      const project = projectAt(findRepository(folder)?.workTree ?? '')
      const remote = project && placeOf(project, app.userHome).remote
      if (remote && !found.has(remote)) found.set(remote, project.folder)
    }
    return found
  }

  return ({ remote, subfolder = '' }) => {
    if (!remote) return undefined
    workTrees ??= search()
    const [, workTree] = [...workTrees].find(([present]) => isSameRemote(remote, present, app.userHome)) ?? []
    const project = workTree && projectAt(join(workTree, subfolder))
    return project ? placeOf(project, app.userHome) : undefined
  }
}

function foldersIn(parent: string): string[] {
  try {
    const entries = readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    return entries.slice(0, MAX_NEIGHBOURS).map(({ name }) => join(parent, name))
  } catch {
    return []
  }
}
