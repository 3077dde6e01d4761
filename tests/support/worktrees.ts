import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Lays out the files by which git marks a repository. */
export function makeRepository(folder: string, remote?: string): string {
  mkdirSync(join(folder, '.git'), { recursive: true })
  writeFileSync(join(folder, '.git', 'config'), remote ? `[remote "origin"]\n\turl = ${remote}\n` : '')
  return folder
}

/** Lays out `worktree` as a linked worktree of `main`. */
export function makeWorktree(main: string, worktree: string): string {
  const gitDir = join(main, '.git', 'worktrees', basename(worktree))
  for (const folder of [worktree, gitDir]) mkdirSync(folder, { recursive: true })
  writeFileSync(join(worktree, '.git'), `gitdir: ${gitDir}\n`)
  writeFileSync(join(gitDir, 'commondir'), '../..\n')
  writeFileSync(join(gitDir, 'gitdir'), `${join(worktree, '.git')}\n`)
  return worktree
}
