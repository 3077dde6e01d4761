import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { listFolder } from './files.ts'
import { isWithin, type Project, projectAt } from './project.ts'
import { findRepository } from './repository.ts'

const MOST_WORKTREES = 30

/**
 * The keys under which corrections of this folder's repository can be filed. A record that names its
 * repository is under the main work tree's; an older one is known only by the key of its own folder.
 */
export function repositoryKeys(project: Project): string[] {
  const repository = findRepository(project.folder)
  if (!repository) return [project.key]
  const { main, workTree, commonDir } = repository
  const parents = parentsOf(project.folder).filter((parent) => isWithin(parent, workTree))
  return [...new Set([project.key, main.key, ...keysOf([...parents, ...worktreesOf(commonDir)])])]
}

/** The keys of the folders above this one, short of the user's home, which lies above everything. */
export function parentKeys({ folder }: Project, userHome: string): string[] {
  return keysOf(parentsOf(folder).filter((parent) => !isWithin(userHome, parent)))
}

function parentsOf(folder: string): string[] {
  const parent = dirname(folder)
  return parent === folder ? [] : [parent, ...parentsOf(parent)]
}

const keysOf = (folders: readonly string[]): string[] =>
  folders.flatMap((folder) => projectAt(folder)?.key ?? [])

function worktreesOf(commonDir: string): string[] {
  const registry = join(commonDir, 'worktrees')
  return listFolder(registry)
    .slice(0, MOST_WORKTREES)
    .flatMap((name) => {
      try {
        return dirname(resolve(registry, name, readFileSync(join(registry, name, 'gitdir'), 'utf8').trim()))
      } catch {
        // Git is adding or pruning it.
        return []
      }
    })
}
