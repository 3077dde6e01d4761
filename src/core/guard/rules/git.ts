import { type Arguments, readArguments } from '../../shell/arguments.ts'
import { joinPath } from '../../shell/paths.ts'
import type { GitCall } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'

const VALUED = new Map([
  ['push', '-o --push-option --repo'],
  ['checkout', '-b -B --orphan'],
  ['switch', '-c -C --orphan'],
  ['restore', '-s --source'],
  ['clean', '-e --exclude'],
  ['stash', '-m --message'],
])

const BRANCH_NAME = /^(?:feat|feature|fix|bugfix|hotfix|chore|refactor|release|origin|dependabot|renovate)\//
/** For a path that is not on the disk, as after a delete. */
const FILE_NAME =
  /^src(?:\/|$)|(?:^|\/)(?:\.\w|[A-Z][a-z]+file$|LICENSE$)|\.(?:[cm]?[jt]sx?|json|ya?ml|toml|lock|mdx?|txt|s?css|html|vue|svelte|astro|py|go|mod|sum|rs|rb|java|kt|swift|c|h|cpp|cs|php|sh|sql|prisma|tf|xml|snap|svg|png)$/

/** `feeder` is the git command whose output is piped into this one. */
export function gitLoss(
  git: GitCall,
  feeder: GitCall | undefined,
  around: Surroundings,
): Objection | undefined {
  const { subcommand, args, folder } = git
  const given = readArguments(args, VALUED.get(subcommand))
  const { has, operands } = given
  if (has('-h --help --dry-run') || (has('-n') && /^(?:push|clean|rm|reflog|prune)$/.test(subcommand)))
    return undefined
  if (subcommand === 'push') {
    if (has('-f --force --mirror') || operands.some((refspec) => refspec.startsWith('+'))) {
      const reason = 'A force push can erase commits that others have pushed.'
      return { rule: 'git-push', reason, instead: 'Use `git push --force-with-lease`.' }
    }
    if (!has('-d --delete --prune') && !operands.some((refspec) => /^:./.test(refspec))) return undefined
    const instead = 'Leave it in place, and tell the user that it can go.'
    return { rule: 'git-push', reason: 'It would delete a branch or tag on the remote.', instead }
  }

  const objection = localLoss(git, given, feeder, around)
  const workTree = subcommand === 'worktree' ? joinPath(folder, operands[1] ?? '.') : folder
  return objection && !isScratch(realPath(workTree, around.disk), around) ? objection : undefined
}

function localLoss(
  { subcommand, folder }: GitCall,
  { has, values, operands, dashesAt }: Arguments,
  feeder: GitCall | undefined,
  { disk }: Surroundings,
): Objection | undefined {
  const [first = ''] = operands
  const discards = (when: boolean, what: string, instead: string): Objection | undefined =>
    when ? { rule: 'git-discard', reason: `git ${what} throws away uncommitted work.`, instead } : undefined
  const drops = (when: boolean, reason: string, instead: string): Objection | undefined =>
    when ? { rule: 'git-refs', reason, instead } : undefined
  const stashPaths = 'Use `git stash push -- <path>`, which can be undone.'
  const stashAll = 'Set the changes aside first with `git stash -u`, and leave out the force.'
  const resolvesConflict = has('--ours --theirs')

  switch (subcommand) {
    case 'reset':
      return discards(has('--hard'), 'reset --hard', 'Use `git stash -u`, then `git reset --keep <commit>`.')
    case 'clean':
      return discards(
        has('-f --force'),
        'clean',
        'List the files with `git clean -nd`, or set them aside with `git stash -u`.',
      )
    case 'restore':
      return discards(
        !resolvesConflict && (!has('-S --staged') || has('-W --worktree')),
        'restore',
        stashPaths,
      )
    case 'switch':
      return discards(has('-f --force --discard-changes'), 'switch with force', stashAll)
    case 'checkout': {
      if (resolvesConflict) return undefined
      if (has('-f --force')) return discards(true, 'checkout --force', stashAll)
      if (has('-b -B --orphan -t --track --detach')) return undefined
      const kind = disk.kind(joinPath(folder, first))
      // A lone word may be a branch or a path, and git prefers the branch.
      const isPath =
        /^\.|^:\/|\*|\/$/.test(first) ||
        kind === 'file' ||
        (kind === 'folder'
          ? first.includes('/') || first === 'src'
          : FILE_NAME.test(first) && !BRANCH_NAME.test(first))
      const namesPaths = dashesAt === undefined ? operands.length > 1 || isPath : operands.length > dashesAt
      return discards(namesPaths, 'checkout of a path', stashPaths)
    }
    case 'rm':
      return discards(
        has('-r') && has('-f --force') && !has('--cached'),
        'rm -rf',
        'Use `git rm -r <path>`, which stops at changed files.',
      )
    case 'worktree':
      return discards(
        first === 'remove' && has('-f --force'),
        'worktree remove --force',
        'Use `git worktree remove <path>`, which stops at changed files.',
      )
    case 'submodule':
      return discards(has('-f --force') && first !== 'add', 'submodule with force', stashAll)
    case 'apply':
      return discards(
        has('-R --reverse') && !has('--cached --check') && showsUncommitted(feeder),
        'apply -R of the current diff',
        stashPaths,
      )
    case 'checkout-index':
    case 'read-tree':
      return discards(has('-f --force') || (has('--reset') && has('-u')), subcommand, stashAll)
    case 'stash':
      return drops(
        first === 'drop' || first === 'clear',
        'A stash may be the only copy of that work.',
        'Leave it, or use `git stash pop`, which drops it once applied.',
      )
    case 'branch':
      return drops(
        (has('-D') || (has('-d --delete') && has('-f --force'))) && !has('-r --remotes'),
        'It would delete a branch even if its commits are merged nowhere.',
        'Use `git branch -d <branch>`, which checks that first.',
      )
    case 'update-ref':
      return drops(has('-d'), 'It would delete a ref without any check.', 'Use `git branch -d <branch>`.')
    case 'filter-branch':
    case 'filter-repo':
      return drops(
        !has('--analyze'),
        'It would replace the commits of whole branches.',
        'Try it in a clone in the temporary folder, and leave this one to the user.',
      )
    case 'prune':
    case 'reflog':
    case 'gc':
      return drops(
        subcommand === 'prune' ||
          first === 'expire' ||
          first === 'delete' ||
          values('--prune').some((age) => age === 'now' || age === 'all'),
        'It would erase the record from which lost commits are recovered.',
        'Use a plain `git gc`.',
      )
    default:
      return undefined
  }
}

function showsUncommitted(git: GitCall | undefined): boolean {
  if (git?.subcommand !== 'diff') return false
  const { operands, dashesAt } = readArguments(git.args)
  return operands.slice(0, dashesAt).every((word) => word === 'HEAD' || FILE_NAME.test(word))
}
