import { dirname, join, relative, sep } from 'node:path'
import type { Place } from '../core/corrections/correction.ts'
import { canonicalFolder, isWithin, keysOfProject, type Project, projectAt } from '../store/project.ts'
import { findRepository, type Repository, worktreesOf } from '../store/repository.ts'
import type { App } from './app.ts'

/** Which corrections belong to a folder. Global ones belong to all. */
export type ProjectScope = {
  /** The keys under which they can be filed. A record that names no repository is known only by its own folder's. */
  keys: string[]
  /** The folder's path inside its work tree. */
  subfolder: string
  holds(place: Pick<Place, 'project' | 'repository'>): boolean
}

export function scopeOf(app: App, project: Project, scope = app.settings.scope): ProjectScope {
  const repository = scope === 'repository' ? repositoryOf(app, project.folder) : undefined
  const parents = repository
    ? parentsOf(project.folder).filter((parent) => isWithin(parent, repository.workTree))
    : []
  const joined = repository ? keysOfProject(repository.main) : []
  const others = repository ? keysOf([...parents, ...worktreesOf(repository)]) : []
  const keys = [...new Set([...keysOfProject(project), ...joined, ...others])]
  return {
    keys,
    subfolder: repository
      ? relative(repository.workTree, project.folder).replaceAll(sep, '/').normalize()
      : '',
    holds: (place) => joined.includes(place.repository ?? '') || keys.includes(place.project),
  }
}

/** The repository whose folders make one project. A home folder under git holds many projects, and is none. */
function repositoryOf({ userHome }: App, folder: string): Repository | undefined {
  const repository = findRepository(folder)
  return repository && !isWithin(canonicalFolder(userHome) ?? '', repository.main.folder)
    ? repository
    : undefined
}

/** The keys that a repository can have when `repositoryOf` does not count it. */
export function unjoinedKeys({ userHome }: App): string[] {
  const home = canonicalFolder(userHome) ?? userHome
  return keysOf([home, ...parentsOf(home)])
}

/** The keys of the folders above this one, short of the user's home, which lies above everything. */
export function parentKeys({ userHome }: App, { folder }: Project): string[] {
  return keysOf(parentsOf(folder).filter((parent) => !isWithin(userHome, parent)))
}

/** The counterpart of `folder` in the worktree that holds `here`. Undefined unless the scope joins the two. */
export function inWorktreeOf(app: App, here: string, folder: string): string | undefined {
  const own = app.settings.scope === 'repository' ? repositoryOf(app, here) : undefined
  if (!own) return undefined
  // A bare repository's own folder has no work tree around it.
  if (folder === own.main.folder) return own.workTree
  const other = findRepository(folder)
  return other?.main.key === own.main.key ? join(own.workTree, relative(other.workTree, folder)) : undefined
}

/** The folder to name in a rule or check. A session's worktree is soon deleted, and the main one stays. */
export function lastingFolder(app: App, folder: string): string {
  const repository = app.settings.scope === 'repository' ? repositoryOf(app, folder) : undefined
  if (!repository) return folder
  const { main, workTree, commonDir } = repository
  return main.folder === commonDir ? main.folder : join(main.folder, relative(workTree, folder))
}

function parentsOf(folder: string): string[] {
  const parent = dirname(folder)
  return parent === folder ? [] : [parent, ...parentsOf(parent)]
}

const keysOf = (folders: readonly string[]): string[] =>
  folders.flatMap((folder) => projectAt(folder) ?? []).flatMap(keysOfProject)
