import { type Arguments, readArguments } from '../../shell/arguments.ts'
import type { Script } from '../../shell/command.ts'
import { joinPath } from '../../shell/paths.ts'
import type { GitCall } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import { riskOf } from '../stakes/git-risks.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'
import { pushLoss } from './git-push.ts'

const VALUED = new Map([
  ['push', '-o --push-option --repo'],
  ['checkout', '-b -B --orphan'],
  ['switch', '-c -C --orphan'],
  ['restore', '-s --source'],
  ['clean', '-e --exclude'],
  ['stash', '-m --message'],
])

const MAX_LOOK_BACK = 50

const BRANCH_NAME = /^(?:feat|feature|fix|bugfix|hotfix|chore|refactor|release|origin|dependabot|renovate)\//
/** For a path that is not on the disk, as after a delete. */
const FILE_NAME =
  /^src(?:\/|$)|(?:^|\/)(?:\.\w|[A-Z][a-z]+file$|LICENSE$)|\.(?:[cm]?[jt]sx?|json|ya?ml|toml|lock|mdx?|txt|s?css|html|vue|svelte|astro|py|go|mod|sum|rs|rb|java|kt|swift|c|h|cpp|cs|php|sh|sql|prisma|tf|xml|snap|svg|png)$/

export const STASH_PATHS = 'Use `git stash push -- <path>`, which can be undone.'

export function looksLikeFile(word: string): boolean {
  return FILE_NAME.test(word)
}

/** `git` is the command at `index`. */
export function gitLoss(
  git: GitCall,
  script: Script,
  index: number,
  around: Surroundings,
): Objection | undefined {
  const { subcommand, args, folder } = git
  const given = readArguments(args, VALUED.get(subcommand))
  const { has, operands } = given
  if (has('-h --help --dry-run') || (has('-n') && /^(?:push|clean|rm|reflog|prune)$/.test(subcommand)))
    return undefined
  if (subcommand === 'push')
    return pushLoss(
      git,
      given,
      () => script.commands.slice(Math.max(0, index - MAX_LOOK_BACK), index),
      around,
    )

  const objection = localLoss(git, given, around)
  const workTree = subcommand === 'worktree' ? joinPath(folder, operands[1] ?? '.') : folder
  if (!objection || isScratch(realPath(workTree, around.disk), around)) return undefined
  return { ...objection, risk: riskOf(git) }
}

function localLoss(
  { subcommand, folder }: GitCall,
  { has, values, operands, dashesAt }: Arguments,
  { disk }: Surroundings,
): Objection | undefined {
  const [first = ''] = operands
  const discards = (when: boolean, what: string, instead: string): Objection | undefined =>
    when ? { rule: 'git-discard', reason: `git ${what} throws away uncommitted work.`, instead } : undefined
  const drops = (when: boolean, reason: string, instead: string): Objection | undefined =>
    when ? { rule: 'git-refs', reason, instead } : undefined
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
        STASH_PATHS,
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
        (kind === 'folder' ? first !== '' : FILE_NAME.test(first) && !BRANCH_NAME.test(first))
      const namesPaths = dashesAt === undefined ? operands.length > 1 || isPath : operands.length > dashesAt
      const mayMeanBranch =
        kind === 'folder' && operands.length === 1 && dashesAt === undefined && /^[\w-]+$/.test(first)
      return discards(
        namesPaths,
        'checkout of a path',
        mayMeanBranch ? `${STASH_PATHS} For a branch, use \`git switch <branch>\`.` : STASH_PATHS,
      )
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
