import { readArguments } from '../shell/arguments.ts'
import { isKnown, type Script, type SimpleCommand } from '../shell/command.ts'
import { filesTouched } from '../shell/files-touched.ts'
import { temporaryPath } from '../shell/outputs.ts'
import { baseName, isInside, joinPath } from '../shell/paths.ts'
import { prerequisitesOf, runsHere } from '../shell/relations.ts'
import { readGit } from '../shell/subcommand.ts'
import { coversPath, fixedPartOf } from './glob.ts'
import { isRegenerable } from './regenerable.ts'
import type { Surroundings } from './surroundings.ts'
import { isScratch, realPath, type Target } from './targets.ts'

/** A path that the command at `index` makes. `isNew` says when it surely did not exist before. */
type Made = { index: number; maker: SimpleCommand; path: string; isNew?: 'always' | 'if it succeeds' }
/** A copy, link or move by the command at `index`. `takesWork` is a move of something that is worth keeping. */
type Transfer = { index: number; from: string; to: string; takesWork: boolean; isLink: boolean }

/** In a longer command line the earliest folders are forgotten, and work counts as moved everywhere. */
const MAX_FOLLOWED = 100

/**
 * Gives a test of whether a delete by the command at some index takes only scratch work: a temporary folder,
 * or one that the same command line made, and in either case nothing that was moved there.
 * With `trustsDisk`, a path that does not exist yet also counts as new.
 */
export function scratchTest(
  { commands }: Script,
  around: Surroundings,
  trustsDisk: boolean,
): (target: Target, index: number) => boolean {
  let made: Made[] | undefined
  let transfers: Transfer[] | undefined

  function isNew(path: string, index: number): boolean {
    const command = commands[index]
    if (!command) return false
    made ??= commands.flatMap((each, at) => madeBy(each, at, around))
    const earlier = made.filter((each) => each.index < index).slice(-MAX_FOLLOWED)
    const prerequisites = runsHere(command) ? prerequisitesOf(command) : []
    const isProven = ({ maker, isNew }: Made): boolean =>
      isNew === 'always' || (isNew !== undefined && prerequisites.includes(maker))
    if (earlier.some((each) => isInside(path, each.path) && isProven(each))) return true
    // It counts as a working folder only if some command ran between making and deleting it.
    const fixed = fixedPartOf(path)
    const wasUsed = earlier.some((each) => each.index < index - 1 && isInside(each.path, fixed))
    return trustsDisk && wasUsed && runsHere(command) && around.disk.kind(fixed) === 'absent'
  }

  return ({ path, scratch, recursive }, index) => {
    if (!scratch && !isNew(path, index)) return false
    transfers ??= commands.flatMap((each, at) => transfersBy(each, at, around))
    return !holdsWork(
      fixedPartOf(path),
      transfers.filter((each) => each.index < index),
      recursive === true,
    )
  }
}

/** `mayFollow` says that the delete would go through a link at `folder`, and not only remove it. */
function holdsWork(folder: string, transfers: Transfer[], mayFollow: boolean): boolean {
  if (transfers.some(({ isLink, to }) => isLink && isInside(folder, to) && mayFollow)) return true
  const moves = transfers.filter(({ takesWork }) => takesWork)
  if (moves.length > 0 && transfers.length > MAX_FOLLOWED) return true
  return moves.some(({ index, from, to }) => {
    if (isInside(from, folder) || !(isInside(to, folder) || isInside(folder, to))) return false
    const places = [to, `${to}/${baseName(from)}`].map((place) => place.split('/').slice(1))
    const takesItOut = (later: Transfer): boolean =>
      later.index > index &&
      !isInside(later.to, folder) &&
      places.some((place) => coversPath(later.from.slice(later.from.indexOf('/')), place))
    return !transfers.some(takesItOut)
  })
}

function madeBy(command: SimpleCommand, index: number, { disk }: Surroundings): Made[] {
  const [program, ...args] = command.words
  const at = (paths: string[], isNew?: Made['isNew'], folder = command.folder): Made[] =>
    paths
      .filter(isKnown)
      .map((path) => ({ index, maker: command, path: realPath(joinPath(folder, path), disk), isNew }))
  if (program === 'mktemp')
    return at(
      [temporaryPath(args)].filter((path) => path.includes('XXX')),
      'always',
    )
  if (!runsHere(command)) return []
  if (program === 'mkdir') {
    const { operands, has } = readArguments(args, '-m --mode')
    return at(operands, has('-p --parents') ? undefined : 'if it succeeds')
  }
  if (program === 'cp') return at(readArguments(args).operands.slice(-1))
  if (program === 'sqlite3' || program === 'duckdb') return at(readArguments(args).operands.slice(0, 1))
  const git = readGit(command)
  if (git?.subcommand !== 'clone') return []
  // Git refuses to clone into a folder that holds anything.
  const [url = '', folder] = readArguments(git.args, '-b --branch --depth -o --origin -c --filter').operands
  return at([folder ?? baseName(url).replace(/\.git$/, '')], 'if it succeeds', git.folder)
}

function transfersBy(command: SimpleCommand, index: number, around: Surroundings): Transfer[] {
  const touches = filesTouched(command)
  const moves = touches.some(({ moved }) => moved)
  return touches.flatMap(({ path, sourcePath }) => {
    if (sourcePath === undefined) return []
    const from = realPath(sourcePath, around.disk)
    const takesWork = moves && !isScratch(from, around) && !isRegenerable(from, around)
    return { index, from, to: realPath(path, around.disk), takesWork, isLink: command.words[0] === 'ln' }
  })
}
