import { type SimpleCommand, UNKNOWN } from './command.ts'
import type { ShellScope } from './scope.ts'

const MAX_STEPS = 5000
const MAX_EXPANDED_CHARACTERS = 8_000_000
const MAX_DEPTH = 64

/** Where in a command line we are. */
export type WalkContext = Omit<SimpleCommand, 'words' | 'folder' | 'env' | 'redirects' | 'after'> & {
  scope: ShellScope
  depth: number
  /** The text of a node of the script that is being followed. */
  sourceOf(node: { pos: number; end: number }): string
}

/** Follows some commands, and returns what they would print. */
export type Run = (context: WalkContext) => string

/** What is gathered while one command line is followed. */
export type Walk = {
  commands: SimpleCommand[]
  written: Map<string, string>
  functions: Map<string, Run>
  complete: boolean
  steps: number
  characters: number
  /** Parses and follows a script that a command holds as text, as `eval` does. */
  runText(text: string, context: WalkContext, dialect?: 'posix' | 'powershell'): string
}

/** Past a limit this throws a RangeError, as an overflowing stack does, and the walk ends there. */
export function spend(walk: Walk, steps: number, characters = 0): void {
  walk.steps += steps
  walk.characters += characters
  if (walk.steps > MAX_STEPS || walk.characters > MAX_EXPANDED_CHARACTERS) throw new RangeError('Too long')
}

export function writeFile({ written }: Walk, path: string, text: string, append: boolean): void {
  written.set(path, (append ? (written.get(path) ?? `${UNKNOWN}\n`) : '') + text)
}

export function deeper(context: WalkContext): WalkContext {
  if (context.depth >= MAX_DEPTH) throw new RangeError('Too deep')
  return { ...context, depth: context.depth + 1 }
}
