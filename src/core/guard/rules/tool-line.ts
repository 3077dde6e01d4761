import { lazyNames, programName } from '../../shell/command.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'

const MAX_WORDS = 40
const MAX_WORD_LENGTH = 100

const REHEARSALS = lazyNames(
  '--help -help --version --dry-run --dryrun --dry-run=client --dry-run=server --preview-only --pretend -WhatIf',
)

/**
 * Patterns for what follows a tool's name in its line, under the names of the tools that they are for.
 * Each is a function, since even a pattern that is never used is parsed when its literal is reached.
 */
export type ToolTable = Readonly<Record<string, () => RegExp>>

export function isListed(line: string, table: ToolTable): boolean {
  const [tool = ''] = line.split(' ', 1)
  const name = tool.startsWith('python') ? 'python' : tool
  const isFor = (tools: string): boolean => tools.includes(name) && ` ${tools} `.includes(` ${name} `)
  return Object.keys(table).some(
    (tools) => isFor(tools) && table[tools]?.().test(line.slice(tool.length + 1)),
  )
}

/**
 * A command as one short line for a table of patterns: the tool, its subcommand and what follows.
 * An argument with a space in it is only data, and shows as `_`.
 */
export function toolLine(words: readonly string[]): string {
  const call = withoutRuntime(words)
  let plain = withoutLeadingOptions(call)
  if (plain[0] === 'yarn' && plain[1] === 'workspace') plain = ['yarn', ...plain.slice(3)]
  // A tool that takes nothing but options keeps them.
  return wholeLine(plain.length === 1 ? call : plain)
}

/** As `toolLine`, for a tool whose first options matter. */
export function wholeLine(words: readonly string[]): string {
  return words
    .slice(0, MAX_WORDS)
    .map((word) => (word.length > MAX_WORD_LENGTH || word.includes(' ') ? '_' : word))
    .join(' ')
}

/** `python -m flask run` gives `flask run`, and `node node_modules/vite/bin/vite.js` gives `vite`. */
function withoutRuntime(words: readonly string[]): readonly string[] {
  const [program = '', first = '', ...rest] = words
  if (program.startsWith('python') && first === '-m') return rest
  if (program !== 'node' || !first.includes('node_modules/')) return words
  return [programName(first).replace(/\.[cm]?js$/, ''), ...rest]
}

export function isRehearsal(words: readonly string[]): boolean {
  return words.some((word) => REHEARSALS.has(word)) || words.at(-1) === '-h'
}
