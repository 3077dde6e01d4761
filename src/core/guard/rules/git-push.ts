import { type Arguments, readArguments } from '../../shell/arguments.ts'
import type { SimpleCommand } from '../../shell/command.ts'
import { resolvePath } from '../../shell/paths.ts'
import { type GitCall, readGit } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import type { Disk, Surroundings } from '../surroundings.ts'

const USUAL_DEFAULTS = ['main', 'master', 'trunk']

/** `earlier` gives the commands that run before it. */
export function pushLoss(
  git: GitCall,
  given: Arguments,
  earlier: () => SimpleCommand[],
  { disk }: Surroundings,
): Objection | undefined {
  const { has, operands } = given
  const forces = has('-f --force --mirror') || operands.some((refspec) => refspec.startsWith('+'))
  const branch =
    forces || has('--force-with-lease') ? defaultBranchPushed(git, given, earlier(), disk) : undefined
  if (branch) {
    const reason = `It would rewrite ${branch}, which others build on. A lease protects only commits that were not fetched yet.`
    return {
      rule: 'git-push',
      reason,
      instead: 'Push a new commit, as with `git revert <commit>`, or push to another branch.',
    }
  }
  if (forces) {
    const reason = 'A force push can erase commits that others have pushed.'
    return { rule: 'git-push', reason, instead: 'Use `git push --force-with-lease`.' }
  }
  if (!has('-d --delete --prune') && !operands.some((refspec) => /^:./.test(refspec))) return undefined
  const instead = 'Leave it in place, and tell the user that it can go.'
  return { rule: 'git-push', reason: 'It would delete a branch or tag on the remote.', instead }
}

/** Reads git's files itself, since a lease onto any other branch passes and must not wait for git. */
function defaultBranchPushed(
  { folder }: GitCall,
  { has, operands: [remote = 'origin', ...refspecs] }: Arguments,
  earlier: SimpleCommand[],
  disk: Disk,
): string | undefined {
  if (has('--all --branches')) return 'the default branch'
  const own = gitFolderOf(folder, disk)
  const shared = own && resolvePath(own, disk.readText(`${own}/commondir`)?.trim())
  const pointedAt = (file: string, prefix: string): string | undefined =>
    own && disk.readText(file)?.split(`ref: ${prefix}`)[1]?.trim()
  const defaults = [
    ...USUAL_DEFAULTS,
    pointedAt(`${shared}/refs/remotes/${remote}/HEAD`, `refs/remotes/${remote}/`),
  ]
  const current = branchSwitchedTo(earlier, folder) ?? pointedAt(`${own}/HEAD`, 'refs/heads/')
  return (refspecs.length > 0 || has('--tags') ? refspecs : ['HEAD'])
    .map((refspec) => refspec.replace(/^\+?(?:.*:)?(?:refs\/heads\/)?/, ''))
    .map((name) => (name === 'HEAD' || name === '@' ? current : name))
    .find((name) => name !== undefined && defaults.includes(name))
}

function gitFolderOf(start: string, disk: Disk): string | undefined {
  for (let folder = start; folder.includes('/', 1); folder = resolvePath(folder, '..')) {
    const kind = disk.kind(`${folder}/.git`)
    if (kind === 'folder') return `${folder}/.git`
    // A linked work tree has a file that names its folder.
    if (kind === 'file')
      return resolvePath(folder, disk.readText(`${folder}/.git`)?.replace('gitdir:', '').trim())
  }
  return undefined
}

function branchSwitchedTo(earlier: SimpleCommand[], folder: string): string | undefined {
  const switches = earlier.flatMap((command) => {
    const git = readGit(command)
    if (git?.folder !== folder || (git.subcommand !== 'checkout' && git.subcommand !== 'switch')) return []
    const { operands, values, dashesAt } = readArguments(git.args, '-b -B -c -C')
    return values('-b -B -c -C')[0] ?? (operands.length === 1 && dashesAt !== 0 ? operands : [])
  })
  return switches.at(-1)
}
