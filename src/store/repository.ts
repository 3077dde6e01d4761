import { statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Place } from '../core/corrections/correction.ts'
import { listFolder, textOrEmpty } from './files.ts'
import { type Project, projectAt } from './project.ts'
import { remoteOf } from './remote.ts'

export type Repository = {
  /** The top of the work tree that holds the folder. */
  workTree: string
  /** The `.git` folder that all worktrees share. */
  commonDir: string
  /** The main work tree. Its key stands for the whole repository. */
  main: Project
}

/** Reads git's own files, because running `git` would cost a hook a third of a Node start. */
export function findRepository(folder: string): Repository | undefined {
  if (!isAbsolute(folder)) return undefined
  for (let workTree = folder; ; workTree = dirname(workTree)) {
    const commonDir = commonDirOf(join(workTree, '.git'))
    const main = commonDir && projectAt(basename(commonDir) === '.git' ? dirname(commonDir) : commonDir)
    if (commonDir && main) return { workTree, commonDir, main }
    if (dirname(workTree) === workTree) return undefined
  }
}

/** Recorded with a correction, since the worktree may be gone by the time it is recalled. */
export function placeOf({ key, folder }: Project, userHome: string): Place {
  const repository = findRepository(folder)
  if (!repository) return { project: key, folder }
  return {
    project: key,
    folder,
    repository: repository.main.key,
    remote: remoteOf(repository.commonDir, userHome),
    subfolder: relative(repository.workTree, folder).replaceAll(sep, '/').normalize() || undefined,
  }
}

const MOST_WORKTREES = 30

/** The folders of the linked worktrees that git knows of, also those that are gone and not yet pruned. */
export function worktreesOf({ commonDir }: Repository, most = MOST_WORKTREES): string[] {
  const registry = join(commonDir, 'worktrees')
  return listFolder(registry)
    .slice(0, most)
    .flatMap((name) => {
      const pointer = textOrEmpty(join(registry, name, 'gitdir')).trim()
      return pointer ? dirname(resolve(registry, name, pointer)) : []
    })
}

function commonDirOf(dotGit: string): string | undefined {
  try {
    const stats = statSync(dotGit, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (stats.isDirectory()) return dotGit
    const pointer = /^gitdir: *(.+)/.exec(textOrEmpty(dotGit))?.[1]
    if (!pointer) return undefined
    const gitDir = resolve(dirname(dotGit), pointer.trim())
    return resolve(gitDir, textOrEmpty(join(gitDir, 'commondir')).trim())
  } catch {
    return undefined
  }
}
