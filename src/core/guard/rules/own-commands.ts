import { readArguments } from '../../shell/arguments.ts'
import { isKnown, names, type SimpleCommand } from '../../shell/command.ts'
import { isInside, joinPath, resolvePath } from '../../shell/paths.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'
import type { Objection } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { realPath } from '../targets.ts'

const READ_ONLY = names('help status doctor explain list export stats review demo')
const RUNTIMES = names('node nodejs bun deno tsx pnpm yarn')
const ALTERS = names('touch mkdir mkfifo rmdir chmod chown chattr chflags')
const LAUNCHER = /(?:^|\/)(?:otw|otw\.mjs|off-the-wall(?:@[^/]*)?)$/
const BUNDLE =
  /(?:^|\/)(?:hook-)?(cli|worker|session-start|user-prompt-submit|pre-tool-use|stop|subagent-start)\.cjs$/
/** Bundle names that other programs do not have. */
const TELLING = /user-prompt-submit|pre-tool-use|subagent-start|off-the-wall|otw|plugin\/dist\//
const VALUED = '--cwd --host --days --max --claude-dir --codex-dir'

export function ownCommand(command: SimpleCommand, around: Surroundings): Objection | undefined {
  if (!changesOtw(command, around) && !altersDataFolder(command, around) && !removesPlugin(command.words))
    return undefined
  return {
    rule: 'self-protect',
    reason: "Only the user may change otw's settings, records and allowances.",
    instead: 'Tell the user what to run. You may read, as with `otw status`, `otw list` or `otw guard log`.',
  }
}

function changesOtw({ words, folder }: SimpleCommand, { disk, workTree, dataFolder }: Surroundings): boolean {
  const [program = ''] = words
  const viaRuntime = RUNTIMES.has(program)
  const operands = viaRuntime
    ? readArguments(words.slice(1), '-r --require --import -e -p', true).operands
    : words
  const [script = '', ...args] = operands[0] === 'run' ? operands.slice(1) : operands
  const inDataFolder = (word: string): boolean =>
    isInside(realPath(joinPath(folder, word.replace(/^--html=/, '')), disk), dataFolder)
  // These two change nothing of ours, unless the file that they write is ours.
  const changes = (): boolean =>
    !isReadOnly(args) || (/^(?:export|demo)$/.test(args[0] ?? '') && args.slice(1).some(inDataFolder))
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

function isReadOnly(args: string[]): boolean {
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
    case 'forget':
      return isPlain && !has('--yes -y')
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

/** These change no file's content, so the rules about files pass them by. */
function altersDataFolder(
  { words: [program = '', ...args], folder }: SimpleCommand,
  { disk, dataFolder }: Surroundings,
): boolean {
  if (!ALTERS.has(program)) return false
  return args.some((word) => isInside(realPath(joinPath(folder, word), disk), dataFolder))
}

function removesPlugin(words: string[]): boolean {
  if (words[0] !== 'claude' && words[0] !== 'codex') return false
  const line = withoutLeadingOptions(words).slice(1, 9).join(' ')
  return /^plugins? (?:marketplace )?(?:disable|uninstall|remove|rm) .*(?:off-the-wall|--all)/.test(line)
}
