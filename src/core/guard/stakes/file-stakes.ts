import { isKnown } from '../../shell/command.ts'
import { parentOf } from '../../shell/paths.ts'
import { counted } from '../../text/plural.ts'
import { fixedPartOf, hasWildcard } from '../glob.ts'
import type { Git, Surroundings } from '../surroundings.ts'
import { shownPath } from '../targets.ts'
import type { FileRisk, Stake } from './risk.ts'

// A function here returns undefined on any doubt, and the call is then denied as it is without git.

const MAX_NAMED = 5

export function stakeInFile({ path, onlyAdds }: FileRisk, git: Git, around: Surroundings): Stake | undefined {
  if (!isKnown(path)) return undefined
  const isGlob = hasWildcard(path)
  if (!isGlob && around.disk.kind(path) !== 'file') return undefined
  const folder = isGlob ? fixedPartOf(path) : parentOf(path)
  const paths = [`:(${isGlob ? 'glob' : 'literal'})${path.slice(folder.length + 1)}`]
  if (isGlob) {
    const untracked = stakeInUntracked(git.untracked(folder, paths, true), around)
    if (!untracked || untracked.sentence) return untracked
  }
  if (onlyAdds) return git.changes(folder, paths) && {}
  return stakeInChanges(git, folder, paths, true, around)
}

/** `stagedToo` is false where the files come back from the index, which keeps what is staged. */
export function stakeInChanges(
  git: Git,
  folder: string,
  paths: string[],
  stagedToo: boolean,
  around: Surroundings,
): Stake | undefined {
  const changes = git.changes(folder, paths)
  if (!changes) return undefined
  const edited = [...new Set([...changes.unstaged, ...(stagedToo ? changes.staged : [])])]
  if (edited.length > 0) return naming(edited, ['has', 'have'], 'uncommitted edits', around)
  // A sparse checkout marks the files that it leaves out in the same way.
  const unwatched = changes.unwatched.filter((path) => around.disk.kind(path) !== 'absent')
  return naming(unwatched, ['is', 'are'], 'marked so that git does not see edits', around)
}

export function stakeInUntracked(files: string[] | undefined, around: Surroundings): Stake | undefined {
  return files && naming(files, ['is', 'are'], 'not in git', around)
}

function naming(files: string[], [one, many]: [string, string], state: string, around: Surroundings): Stake {
  if (files.length === 0) return {}
  const named = files.slice(0, MAX_NAMED).map((path) => shownPath(path, around))
  const more = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : ''
  const verb = files.length === 1 ? one : many
  return { sentence: `${counted(files.length, 'file')} ${verb} ${state}: ${named.join(', ')}${more}.` }
}
