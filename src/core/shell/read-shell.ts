import { parse } from 'unbash'
import type { ShellAction } from '../conversation/action.ts'
import type { Script, ShellStart } from './command.ts'
import { inSubshell } from './invoke.ts'
import { posixFromPowerShell } from './powershell.ts'
import { openScope } from './scope.ts'
import { runNode } from './syntax.ts'
import { deeper, spend, type Walk, type WalkContext } from './walk.ts'

const MAX_CHARACTERS = 1_000_000
const MAX_OPENINGS = 10_000

/** What a command line would run, without running any of it. Never throws. */
export function readShell({ command, dialect }: Omit<ShellAction, 'kind'>, start: ShellStart): Script {
  const walk: Walk = {
    commands: [],
    written: new Map(),
    functions: new Map(),
    complete: true,
    steps: 0,
    characters: 0,
    runText(text, context, language) {
      if (text.length > MAX_CHARACTERS) throw new RangeError('Too long')
      // The parser's time grows with the square of some runs of these.
      if (text.length > MAX_OPENINGS && (text.match(/\$\(|<<|[[{`]/g)?.length ?? 0) > MAX_OPENINGS)
        throw new RangeError('Too long')
      spend(walk, 1, text.length)
      const { posix, originals } = language === 'powershell' ? posixFromPowerShell(text) : { posix: text }
      const sourceOf: WalkContext['sourceOf'] = ({ pos, end }) => {
        const piece = posix.slice(pos, end)
        return originals ? (originals.get(piece) ?? text) : piece
      }
      return runNode(parse(posix), deeper({ ...context, sourceOf }), walk)
    },
  }
  const top = {
    scope: openScope(start),
    wrappers: [],
    piped: false,
    excused: false,
    background: false,
    depth: 0,
    sourceOf: () => command,
  }
  try {
    inSubshell(top, walk, (context) => walk.runText(command, context, dialect))
  } catch {
    walk.complete = false
  }
  return { commands: walk.commands, written: walk.written, complete: walk.complete }
}
