import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Place } from '../../core/corrections/correction.ts'
import { visitedProjects } from '../../store/places.ts'
import { isWithin, projectAt } from '../../store/project.ts'
import { isSameRemote } from '../../store/remote.ts'
import { findRepository, placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

const MAX_NEIGHBOURS = 500

/**
 * Finds where on this machine the repository of an imported or synced record is checked out. It looks at the
 * current folder, the folders that otw has been used in, and those inside and beside the current one.
 */
export function checkoutFinder(
  app: App,
  current: Project | undefined,
  known: readonly string[],
): (from: Pick<Place, 'remote' | 'subfolder'>) => Place | undefined {
  let workTrees: Map<string, string> | undefined

  function search(): Map<string, string> {
    const folders = new Set([
      ...(current ? [current.folder] : []),
      ...visitedProjects(app.dataDir, 'seen').map(({ folder }) => folder),
      ...known,
      ...(current ? foldersAround(app, current) : []),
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

function foldersAround({ userHome }: App, { folder }: Project): string[] {
  const top = findRepository(folder)?.workTree
  if (top) return foldersIn(dirname(top))
  return [...foldersIn(folder), ...(isWithin(dirname(folder), userHome) ? foldersIn(dirname(folder)) : [])]
}

function foldersIn(parent: string): string[] {
  try {
    const entries = readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    return entries.slice(0, MAX_NEIGHBOURS).map(({ name }) => join(parent, name))
  } catch {
    return []
  }
}
