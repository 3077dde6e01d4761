import type { Correction } from '../corrections/correction.ts'
import { coversPath } from '../guard/glob.ts'
import {
  type AgentAction,
  isOperand,
  keysOfAction,
  MOST_TRIGGERS,
  normalCommand,
  wordsOfTrigger,
} from './action-keys.ts'
import { inOrderOfForce, type Quote } from './reversals.ts'
import { entriesUnder, type IndexEntry, type IndexView } from './search-index.ts'

const MOST_CANDIDATES = 40
const MOST_QUOTES = 3

/** Steps that are awkward to take back. Context would reach the agent only after they had run. */
const HARD_TO_UNDO = [
  ...['git commit', 'git push', 'gh pr create', 'glab mr create', 'uv pip install', 'dotnet add package'],
  ...[
    'npm',
    'pnpm',
    'yarn',
    'bun',
    'pip',
    'pipx',
    'pipenv',
    'conda',
    'gem',
    'brew',
    'apt',
    'apt-get',
    'cargo',
  ].map((manager) => `${manager} install`),
  ...['uv add', 'poetry add', 'pdm add', 'cargo add', 'bundle add', 'go get', 'composer require'],
  ...['flutter pub add', 'dart pub add', 'expo install'],
]

export type ActionRecall = { quotes: Quote[]; isHardToUndo: boolean }

/** The corrections tied to a step that are not in the context yet. Paths below `folder` are matched from there. */
export function recallForAction(
  view: IndexView,
  step: AgentAction,
  folder: string,
  isInContext: (entry: IndexEntry) => boolean,
): ActionRecall {
  const commands = step.commands.map(normalCommand)
  const paths = step.paths.map((path) => fromFolder(path, folder))
  const tied = entriesUnder(view, keysOfAction(step), MOST_CANDIDATES).filter(
    ({ correction }) => isTiedToCommand(correction, commands) || isTiedToPath(correction, paths),
  )
  // Limit first and filter second, so that a retried call finds no further quotes and passes.
  const quotes = inOrderOfForce(view, tied)
    .slice(0, MOST_QUOTES)
    .filter((quote) => !isInContext(quote))
  const hardOnes = commands.filter((command) => HARD_TO_UNDO.some((trigger) => startsLike(command, trigger)))
  const isHardToUndo = quotes.some((quote) =>
    quote.reverses ? hardOnes.length > 0 : isTiedToCommand(quote.correction, hardOnes),
  )
  return { quotes, isHardToUndo }
}

function isTiedToCommand(correction: Correction, commands: readonly string[][]): boolean {
  return correction.commands
    .slice(0, MOST_TRIGGERS)
    .some((trigger) => commands.some((command) => startsLike(command, trigger)))
}

/** The trigger's operands open the command's, and its flags are anywhere in it. */
function startsLike([program, ...given]: readonly string[], trigger: string): boolean {
  const [tiedProgram, ...wanted] = wordsOfTrigger(trigger)
  if (program !== tiedProgram) return false
  const hasFlag = (flag: string): boolean =>
    given.some((word) => word === flag || word.startsWith(`${flag}=`))
  const operands = wanted.filter(isOperand)
  const opensAt = (start: number): boolean => {
    const rest = given.slice(start).filter(isOperand)
    return operands.every((operand, index) => rest[index] === operand)
  }
  // A word after a flag may be its value, as in `git -C api commit`.
  const bare = given.findIndex((word, index) => isOperand(word) && isOperand(given[index - 1] ?? ''))
  const starts = given.slice(0, bare < 0 ? 8 : Math.min(8, bare + 1)).map((_, index) => index)
  return wanted.filter((word) => !isOperand(word)).every(hasFlag) && [0, ...starts].some(opensAt)
}

const LONGEST_GLOB = 200

function isTiedToPath(correction: Correction, paths: readonly string[]): boolean {
  return correction.paths.slice(0, MOST_TRIGGERS).some((written) => {
    const glob = written.replaceAll('\\', '/').replace(/^(?:\.?\/|\*\*\/)+|(?:\/\*\*)?\/?$/g, '')
    if (glob === '' || glob.length > LONGEST_GLOB) return false
    // A judge does not know how deep a folder lies, so a glob holds at any depth and for all below it.
    return paths.some((path) => coversPath(`**/${glob.toLowerCase()}`, path.toLowerCase().split('/')))
  })
}

export function fromFolder(path: string, folder: string): string {
  const [file, top] = [path.replaceAll('\\', '/'), `${folder.replaceAll('\\', '/')}/`]
  return file.startsWith(top) ? file.slice(top.length) : file.replace(/^\//, '')
}
