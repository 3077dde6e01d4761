import { isKnown, type Script, type SimpleCommand } from '../../shell/command.ts'
import { filesTouched } from '../../shell/files-touched.ts'
import { isWindowsPath } from '../../shell/paths.ts'
import { prerequisitesOf, runsHere } from '../../shell/relations.ts'
import { readGit } from '../../shell/subcommand.ts'
import type { Git, Surroundings } from '../surroundings.ts'
import { mayChange } from './earlier-commands.ts'
import { stakeInFile } from './file-stakes.ts'
import { riskOf } from './git-risks.ts'
import { stakeInRepository } from './git-stakes.ts'
import type { Risk, Stake } from './risk.ts'

/**
 * What the command at `index` would lose, or undefined on any doubt. Where the host has not told the
 * folder, `script` must be the command line as read from an unknown folder.
 */
export function stakeOfCommand(
  written: Risk,
  script: Script,
  index: number,
  git: Git,
  around: Surroundings,
): Stake | undefined {
  const command = script.commands[index]
  if (!command || !script.complete || !isPlain(command)) return undefined
  const risk = withSourceResolved(written, git)
  // It only switches to a branch that has the name of a folder or a file.
  if (risk.kind === 'overwrite' && risk.paths.length === 0) return {}
  if (!namesItsPlace(command, risk)) return undefined

  const prerequisites = prerequisitesOf(command)
  const earlier = script.commands.slice(0, index)
  // The shell reader takes every `cd` to run, also one behind a condition.
  const maySkipMove = (each: SimpleCommand): boolean =>
    /^(?:cd|pushd|popd)$/.test(each.words[0] ?? '') &&
    each.conditional === true &&
    !prerequisites.includes(each)
  if (earlier.some((each) => maySkipMove(each) || mayChange(each, risk, around))) return undefined
  if (risk.kind === 'file') return stakeInFile(risk, git, around)
  return stakeInRepository(risk, risk.kind === 'branches' ? branchesDeletedIn(script) : [], git, around)
}

/** False if it runs elsewhere or later, or if git is pointed at another repository or given other settings. */
function isPlain(command: SimpleCommand): boolean {
  const { words, env, background } = command
  if (background || !runsHere(command)) return false
  if (Object.keys(env).some((name) => name.startsWith('GIT_') && name !== 'GIT_PAGER')) return false
  const git = readGit(command)
  const leading = git ? words.slice(1, -git.args.length - 1) : []
  return leading.every((word) => !word.startsWith('-') || word === '-C' || word === '--no-pager')
}

function namesItsPlace(command: SimpleCommand, risk: Risk): boolean {
  if (risk.kind === 'file') return filesTouched(command).every(({ path }) => isKnown(path))
  if (!command.words.every(isKnown)) return false
  const isAbsolute = (path: string): boolean => path.startsWith('/') || isWindowsPath(path)
  return isKnown(readGit(command)?.folder ?? '') || (risk.kind !== 'branches' && risk.paths.every(isAbsolute))
}

function withSourceResolved(risk: Risk, git: Git): Risk {
  if (risk.kind !== 'overwrite' || !risk.isAmbiguous) return risk
  const [first = '', ...rest] = risk.paths
  const isCommit = git.commitOf(risk.folder, first) !== undefined
  return {
    kind: 'overwrite',
    folder: risk.folder,
    ...(isCommit ? { source: first, paths: rest } : { paths: risk.paths }),
  }
}

function branchesDeletedIn({ commands }: Script): string[] {
  return commands.flatMap((command) => {
    const git = readGit(command)
    const risk = git && riskOf(git)
    return risk?.kind === 'branches' ? risk.names : []
  })
}
