import { readdirSync } from 'node:fs'
import { imaginedSurroundings } from '../../core/guard/imagined.ts'
import { isRegenerable } from '../../core/guard/regenerable.ts'
import { countContent } from '../../core/guard/rules/content.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import type { Presence } from '../../core/improve/proposal.ts'
import { openGit } from '../../process/git.ts'
import { diskAround } from '../../store/disk.ts'
import { canonicalFolder, isWithin } from '../../store/project.ts'
import { findRepository } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

/** For each content rule, how often its text stands in the project's own files now. Stops at `deadline`. */
export function countPresent(
  app: App,
  { folder }: Project,
  rules: readonly UserRule[],
  deadline: number,
): Presence[] {
  const counts = rules.map(() => ({ places: 0, files: 0, complete: true }))
  if (rules.length === 0) return counts
  const disk = diskAround(folder)
  const top = findRepository(folder)?.workTree ?? folder
  // A home folder under git is not one project.
  const workTree = disk.realPath(isWithin(canonicalFolder(app.userHome) ?? '', top) ? folder : top)
  const around = { ...imaginedSurroundings(disk.realPath(folder), app.userHome), workTree }
  const ignored = ignoredByGit(app, workTree)

  for (const path of filesBelow(workTree, (each) => ignored.has(each) || isRegenerable(each, around))) {
    if (app.now() >= deadline) return counts.map((count) => ({ ...count, complete: false }))
    const text = disk.readText(path)
    if (!text || text.includes('\0')) continue
    for (const [index, count] of counts.entries()) {
      const places = countContent(rules[index] ?? {}, { path, text }, around)
      count.places += places
      count.files += Math.sign(places)
    }
  }
  return counts
}

/** Empty where there is no git to ask. */
function ignoredByGit({ env }: App, workTree: string): Set<string> {
  const git = openGit(env)
  const kept = new Set(git?.untracked(workTree, ['.'], false))
  const all = git?.untracked(workTree, ['.'], true) ?? []
  return new Set(all.filter((path) => !kept.has(path)).map((path) => path.replace(/\/$/, '')))
}

/** Follows no link, and enters no other repository, such as a worktree kept inside this one. */
function* filesBelow(folder: string, skips: (path: string) => boolean, isTop = true): Generator<string> {
  const entries = entriesOf(folder)
  if (!isTop && entries.some(({ name }) => name === '.git')) return
  for (const entry of entries) {
    const path = `${folder}/${entry.name}`
    if (entry.name === '.git' || skips(path)) continue
    if (entry.isDirectory()) yield* filesBelow(path, skips, false)
    else if (entry.isFile()) yield path
  }
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    // A folder that cannot be read only makes the count too low.
    return []
  }
}
