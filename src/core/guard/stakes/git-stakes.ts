import { isKnown } from '../../shell/command.ts'
import { parentOf } from '../../shell/paths.ts'
import { counted } from '../../text/plural.ts'
import type { Disk, Git, Surroundings } from '../surroundings.ts'
import { stakeInChanges, stakeInUntracked } from './file-stakes.ts'
import type { GitRisk, Stake } from './risk.ts'

// A function here returns undefined on any doubt, and the call is then denied as it is without git.

/** `alsoDeleted` are the branches that the rest of the command line deletes. */
export function stakeInRepository(
  risk: GitRisk,
  alsoDeleted: string[],
  git: Git,
  around: Surroundings,
): Stake | undefined {
  const { folder } = risk
  const words = risk.kind === 'branches' ? risk.names : risk.paths
  // `**/` stands for a list of files that some command prints.
  if (![folder, ...words].every((word) => isKnown(word) && !word.includes('**/'))) return undefined
  if (risk.kind === 'branches') return stakeInBranches(folder, risk.names, alsoDeleted, git)
  if (risk.kind === 'clean')
    return stakeInUntracked(git.untracked(folder, risk.paths, risk.ignoredToo), around)

  const { paths, source, movesBranch } = risk
  const commit = source === undefined ? undefined : git.commitOf(folder, source)
  if (source !== undefined && !commit) return undefined
  const changes = stakeInChanges(git, folder, paths, commit !== undefined, around)
  if (!changes || changes.sentence || !commit) return changes

  const dropped = movesBranch ? git.commitsSince(folder, commit) : 0
  if (dropped === undefined) return undefined
  if (dropped > 0) return { sentence: `It would also take ${counted(dropped, 'commit')} off this branch.` }
  const arriving = git.onlyIn(folder, commit, paths)
  return stakeInUntracked(
    arriving && [...new Set(arriving.flatMap((path) => inTheWay(path, around.disk)))],
    around,
  )
}

/** What git would remove to write a file at `path`: the same path, or a file where it needs a folder. */
function inTheWay(path: string, disk: Disk): string[] {
  for (let at = path; at.includes('/', 1); at = parentOf(at)) {
    const kind = disk.kind(at)
    if (kind !== 'absent') return kind === 'folder' && at !== path ? [] : [at]
  }
  return []
}

function stakeInBranches(
  folder: string,
  names: string[],
  alsoDeleted: string[],
  git: Git,
): Stake | undefined {
  const deleted = [...names, ...alsoDeleted]
  if (!deleted.every(isKnown)) return undefined
  // A branch's own copy on a remote does not count: it goes once the pull request is closed.
  const survives = (ref: string): boolean =>
    !deleted.includes(ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ''))
  const unmerged: string[] = []
  for (const name of names) {
    const holders = git.refsHolding(folder, `refs/heads/${name}`)
    if (!holders?.includes(`refs/heads/${name}`)) return undefined
    if (!holders.some(survives)) unmerged.push(name)
  }
  if (unmerged.length === 0) return {}
  return {
    sentence: `${unmerged.join(', ')} ${unmerged.length === 1 ? 'has' : 'have'} commits that no other branch has.`,
  }
}
