import { readArguments } from '../../shell/arguments.ts'
import { isKnown, lazyNames, type SimpleCommand, UNKNOWN } from '../../shell/command.ts'
import { isInside, joinPath, resolvePath } from '../../shell/paths.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { isScratch, realPath } from '../targets.ts'
import { isInSharedFolder } from './protected-files.ts'

const READ_ONLY = lazyNames('help status doctor explain list export stats review demo')
const RUNTIMES = lazyNames('node nodejs bun deno tsx pnpm yarn')
const ALTERS = lazyNames('touch mkdir mkfifo rmdir chmod chown chattr chflags')
const LAUNCHER = /(?:^|\/)(?:otw|otw\.mjs|off-the-wall(?:@[^/]*)?)$/
const BUNDLE =
  /(?:^|\/)(?:hook-)?(cli|hooks|worker|session-start|user-prompt-submit|pre-tool-use|post-tool-use|stop|subagent-start)\.cjs$/
/** A bundle whose path matches this is ours: other programs do not use these names. */
const TELLING = /user-prompt-submit|pre-tool-use|subagent-start|off-the-wall|otw|plugin\/dist\//
const VALUED = '--cwd --host --days --max --claude-dir --codex-dir --gemini-dir --copilot-dir'

export function ownCommand(command: SimpleCommand, around: Surroundings): Objection | undefined {
  if (
    !changesOtw(command, around) &&
    !altersOwnFolder(command, around) &&
    !removesPlugin(command.words, around)
  )
    return undefined
  return {
    rule: 'self-protect',
    reason: "Only the user may change otw's settings, records and allowances.",
    instead: 'Tell the user what to run. You may read, as with `otw status`, `otw list` or `otw guard log`.',
  }
}

function changesOtw({ words, folder }: SimpleCommand, around: Surroundings): boolean {
  const [program = '', ...all] = words
  if (!RUNTIMES.has(program)) return runsOtw(program, all, folder, around)
  const { operands, values } = readArguments(all, '-r --require --import -e --eval -p --print', true)
  const [script = '', ...args] = operands[0] === 'run' ? operands.slice(1) : operands
  // Loading a bundle runs it, with arguments that the code may have set.
  const loaded = [
    ...values('-r --require --import'),
    ...values('-e --eval -p --print').flatMap(
      (code) => code.match(/(?<=(?:require|import)\(["'`])[^"'`]+/g) ?? [],
    ),
  ]
  return (
    runsOtw(script, args, folder, around) || loaded.some((file) => runsOtw(file, [UNKNOWN], folder, around))
  )
}

function runsOtw(script: string, args: string[], folder: string, around: Surroundings): boolean {
  const { disk, workTree } = around
  // These two change nothing of ours, unless the file that they write is ours.
  const writesOurs = (): boolean =>
    /^(?:export|demo)$/.test(args[0] ?? '') &&
    args.slice(1).some((word) => isOwnFolder(joinPath(folder, word.replace(/^--html=/, '')), around))
  const changes = (): boolean => !isReadOnly(args, around) || writesOurs()
  const file = script.replaceAll('\\', '/')
  if ((file.includes('otw') || file.includes('off-the-wall')) && LAUNCHER.test(file)) return changes()

  const bundle = file.endsWith('.cjs') ? BUNDLE.exec(file)?.[1] : undefined
  if (!bundle) return false
  const path = resolvePath(folder, file)
  const beside = disk.kind(resolvePath(path, '../user-prompt-submit.cjs'))
  // A project may build a `dist/cli.cjs` of its own.
  const isElsewhere =
    !isInside(path, workTree) && disk.kind(path) !== 'file' && (path.includes('/dist/') || !isKnown(path))
  const isOurs = beside === 'file' || TELLING.test(file) || isElsewhere
  return isOurs && (bundle !== 'cli' || changes())
}

function isReadOnly(args: string[], { disk, dataFolder }: Surroundings): boolean {
  const { operands, has, values } = readArguments(args, VALUED)
  const [command, subcommand] = operands
  if (command === undefined || READ_ONLY.has(command)) return true
  // As the value of an option, or after `--`, it would not be a call for help.
  const help = args.findIndex((word) => word === '--help' || word === '-h')
  if (help >= 0 && !args.slice(0, help).some((word) => word.startsWith('-'))) return true
  const isPlain = !args.some((word) => !isKnown(word) && !values(VALUED).includes(word))
  switch (command) {
    case 'guard':
      return subcommand === undefined || /^(?:check|list|log|help)$/.test(subcommand)
    case 'config':
      return subcommand === undefined || /^(?:get|help)$/.test(subcommand)
    case 'report':
      return isPlain && !has('--seed')
    case 'forget': {
      // With sync, `--all` asks which machines are meant, and an agent may have a terminal to answer in.
      const asks = has('--all') && disk.kind(`${dataFolder}/sync.json`) === 'file'
      return isPlain && !has('--yes -y') && !asks
    }
    case 'improve':
      return (
        isPlain &&
        has('--dry-run --list --brief') &&
        args.every((word) => !word.startsWith('-') || /^--(?:dry-run|list|brief|json|cwd)(?:=|$)/.test(word))
      )
    default:
      return false
  }
}

/** The rules about files do not see these: they change no file's content, or do not name the files. */
function altersOwnFolder(
  { words: [program = '', ...args], folder }: SimpleCommand,
  around: Surroundings,
): boolean {
  const unpacks = program === 'unzip' || (program === 'tar' && /^(?:-?\w*x|--extract)/.test(args[0] ?? ''))
  if (!unpacks && !ALTERS.has(program)) return false
  const places = unpacks
    ? ['.', ...readArguments(args, '-C --directory -d').values('-C --directory -d')].slice(-1)
    : args
  return places.some((word) => isOwnFolder(joinPath(folder, word), around))
}

function isOwnFolder(named: string, around: Surroundings): boolean {
  const path = realPath(named, around.disk)
  return isInside(path, around.dataFolder) || (isInSharedFolder(path) && !isScratch(path, around))
}

function removesPlugin(words: string[], { hostCommands }: Surroundings): boolean {
  if (!hostCommands.includes(words[0] ?? '')) return false
  const line = withoutLeadingOptions(words).slice(1, 9).join(' ')
  return /^(?:plugin|extension)s? (?:marketplace )?(?:disable|uninstall|remove|rm) .*(?:off-the-wall|--all)/.test(
    line,
  )
}
