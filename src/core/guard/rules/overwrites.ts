import { readArguments } from '../../shell/arguments.ts'
import { isKnown, lazyNames, type Script, type SimpleCommand } from '../../shell/command.ts'
import { baseName, isInside, resolvePath } from '../../shell/paths.ts'
import { feedersOf, runsHere } from '../../shell/relations.ts'
import { type GitCall, readGit } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import { isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath, shownPath, type Target } from '../targets.ts'
import { looksLikeFile, STASH_PATHS } from './git.ts'

/** Their first operand is a pattern or a program, unless an option gave it. */
const SCRIPTED = lazyNames('grep egrep fgrep rg sed gsed awk gawk jq yq')
const FILTERS =
  lazyNames(`cat tac head tail sort uniq cut paste join comm rev nl fold fmt expand unexpand column shuf
  iconv base64 xxd strings gzip gunzip zcat xmllint tidy pandoc prettier black gofmt clang-format shfmt terser uglifyjs
  csvcut csvsort mlr dasel json diff`)
const INTERPRETERS = lazyNames('python python3 node ruby perl php')
const MAX_LOOK_BACK = 50

/** `git show HEAD:a > a` is `git restore a` by another name, also through a pipe or a second file. */
export function overwriteFromGit(
  target: Target,
  script: Script,
  index: number,
  around: Surroundings,
): Objection | undefined {
  const { path, named, sourcePath, mode, scratch } = target
  if (scratch || target.effect !== 'write' || mode === 'append' || target.onlyIfAbsent) return undefined
  const producers = producersOf(script, index, sourcePath)
  if (!producers.some((command) => showsVersionOf(readGit(command), named))) return undefined
  const reason = `Writing git's version over ${shownPath(path, around)} throws away uncommitted work.`
  return { rule: 'git-discard', reason, instead: STASH_PATHS, risk: { kind: 'file', path } }
}

/** The commands whose output the one at `index` takes in: through `file` if that is given, else as its own. */
function producersOf(script: Script, index: number, file?: string): SimpleCommand[] {
  const { commands } = script
  const command = commands[index]
  if (!command) return []
  if (file === undefined) {
    // A substitution runs just before its command, and the body of a group just after its redirection.
    const inner = command.words.length === 0 ? commands[index + 1] : commands[index - 1]
    const isInner = inner?.source !== undefined && command.source?.includes(inner.source)
    return [command, ...feedersOf(script, index), ...(inner && isInner ? [inner] : [])]
  }
  return commands
    .slice(Math.max(0, index - MAX_LOOK_BACK), index)
    .filter((each) => outputFileOf(each) === file)
}

function outputFileOf(command: SimpleCommand): string | undefined {
  const git = readGit(command)
  const [named] =
    git?.subcommand === 'archive' ? readArguments(git.args, '-o --output').values('-o --output') : []
  return git && named ? resolvePath(git.folder, named) : command.outputFile?.path
}

function showsVersionOf(git: GitCall | undefined, path: string): boolean {
  if (git?.subcommand !== 'show' && git?.subcommand !== 'cat-file') return false
  return git.args.some((word) => {
    // Stages 1 to 3 exist only in a conflict, which taking one side resolves.
    const file = /^(?!-|:[123]:)(?::0|[^:]*):(.+)$/.exec(word)?.[1]
    if (file === undefined) return false
    if (file.startsWith('./') || file.startsWith('../')) return resolvePath(git.folder, file) === path
    // It is named from the top of the work tree, which is git's folder or one above it.
    return path.endsWith(`/${file}`) && isInside(git.folder, path.slice(0, -file.length - 1))
  })
}

/** An archive of a commit that is unpacked over the work tree, or the current diff applied in reverse. */
export function revertFromGit(
  command: SimpleCommand,
  script: Script,
  index: number,
  around: Surroundings,
): Objection | undefined {
  const [program, ...args] = command.words
  if (program === 'unzip' || program?.endsWith('tar'))
    return unpacksOverWorkTree(command, script, index, around)
  const git = readGit(command)
  if (program !== 'patch' && git?.subcommand !== 'apply') return undefined
  const { has } = readArguments(git?.args ?? args, '-p -i -d')
  const reverses = has('-R --reverse')
  const reverts = (feeder: GitCall | undefined): boolean => {
    if (feeder?.subcommand !== 'diff') return false
    const { operands, dashesAt, has } = readArguments(feeder.args)
    return (
      has('-R') !== reverses &&
      operands.slice(0, dashesAt).every((word) => word === 'HEAD' || looksLikeFile(word))
    )
  }
  if (has('--cached --check --dry-run') || !feedersOf(script, index).map(readGit).some(reverts))
    return undefined
  if (isScratch(realPath(git?.folder ?? command.folder, around.disk), around)) return undefined
  const reason = 'Applying the current diff in reverse throws away uncommitted work.'
  return { rule: 'git-discard', reason, instead: STASH_PATHS }
}

function unpacksOverWorkTree(
  { words: [program, first = '', ...rest], folder, inputFile }: SimpleCommand,
  script: Script,
  index: number,
  around: Surroundings,
): Objection | undefined {
  const isTar = program !== 'unzip'
  const args = [isTar && !first.startsWith('-') ? `-${first}` : first, ...rest]
  const { has, values, operands } = readArguments(args, '-f --file -C --directory -d')
  const replaces = isTar
    ? has('-x --extract') && !has('-O -k --to-stdout --keep-old-files --skip-old-files')
    : has('-o')
  if (!replaces) return undefined
  const [file = '-'] = isTar ? values('-f --file') : operands
  const into = resolvePath(folder, values('-C --directory -d')[0])
  const producers = producersOf(script, index, file === '-' ? inputFile : resolvePath(folder, file))
  const isOwnTree = (git: GitCall | undefined): boolean =>
    git?.subcommand === 'archive' &&
    git.folder === into &&
    !git.args.some((word) => /^--(?:prefix|remote)/.test(word))
  if (!producers.map(readGit).some(isOwnTree) || isScratch(realPath(into, around.disk), around))
    return undefined
  return {
    rule: 'git-discard',
    reason: 'Unpacking a commit over the work tree throws away uncommitted work.',
    instead: 'Unpack it elsewhere: `git archive HEAD | tar -x -C "$(mktemp -d)"`.',
  }
}

/** The shell empties the file behind `>` before the command starts, and `tee` races with whatever feeds it. */
export function ownInputLoss(
  target: Target,
  script: Script,
  index: number,
  around: Surroundings,
): Objection | undefined {
  const { path, named, mode, scratch } = target
  const command = script.commands[index]
  if (mode !== 'truncate' || scratch || !command || !isKnown(named)) return undefined
  const body =
    command.words.length > 0
      ? [command]
      : script.commands
          .slice(index, index + MAX_LOOK_BACK)
          .filter(({ outputFile }) => outputFile !== undefined && outputFile === command.outputFile)
  if (
    ![...feedersOf(script, index), ...body].some((each) => reads(each, named)) ||
    isRegenerable(path, around)
  )
    return undefined
  return {
    rule: 'git-discard',
    reason: `It would empty ${shownPath(path, around)} before the command reads it.`,
    instead:
      'Write to a second file, then move that into place: `<command> > /tmp/new && mv /tmp/new <file>`.',
  }
}

function reads(command: SimpleCommand, path: string): boolean {
  const [program = '', ...args] = command.words
  if (command.inputFile === path) return true
  const name = baseName(path)
  if (!args.some((word) => word.includes(name)) || !runsHere(command)) return false
  const isIt = (word: string): boolean => resolvePath(command.folder, word) === path
  if (SCRIPTED.has(program)) {
    const { operands, has } = readArguments(args, program.endsWith('awk') ? '-v -F' : '-m -A -B -C')
    const scriptIsOperand = operands.length > 1 || !has('-e -f')
    return operands.slice(scriptIsOperand ? 1 : 0).some(isIt)
  }
  if (!INTERPRETERS.has(program)) return FILTERS.has(program) && args.some(isIt)
  const quoted = args.flatMap((word) => word.match(/(?<=["'])[^"'\s]+(?=["'])/g) ?? [])
  return [...args, ...quoted].some(isIt)
}
