import type { Correction } from '../corrections/correction.ts'
import { facetKey } from './keys.ts'

/** What the agent is about to do. Each command is its words, with the program as a bare name. */
export type AgentAction = { commands: string[][]; paths: string[] }

/*
 * A trigger and a step that matches it always share one of these keys. Most steps share none with the whole
 * store, which a hook learns from a few reads of the index.
 */

export const MOST_TRIGGERS = 20
const MOST_STEP_KEYS = 200

export function triggerKeysOf({ commands, paths }: Correction): number[] {
  return [
    ...commands
      .slice(0, MOST_TRIGGERS)
      .map((trigger) => facetKey('command', commandHandle(wordsOfTrigger(trigger)))),
    ...paths.slice(0, MOST_TRIGGERS).map((glob) => facetKey('path', globHandle(glob))),
  ]
}

export function keysOfAction({ commands, paths }: AgentAction): number[] {
  const keys = new Set<number>()
  for (const [program = '', ...rest] of commands.map(normalCommand)) {
    keys.add(facetKey('command', program))
    for (const word of rest.filter(isOperand).slice(0, 3)) keys.add(facetKey('command', `${program} ${word}`))
  }
  for (const path of paths) {
    const lower = path.toLowerCase()
    for (const handle of ['', extensionOf(lower), ...lower.split(/[\\/]/)]) keys.add(facetKey('path', handle))
  }
  return [...keys].slice(0, MOST_STEP_KEYS)
}

const RUNNERS = ['sudo', 'npx', 'bunx']
const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun']

/** The words of a trigger such as `git commit`, in the form that `normalCommand` gives a step's. */
export function wordsOfTrigger(trigger: string): string[] {
  const words = trigger.split(/\s+/).filter((word) => word !== '' && word !== '*')
  const [program = '', ...rest] =
    words.length > 1 && RUNNERS.includes(words[0] ?? '') ? words.slice(1) : words
  return normalCommand([program.slice(program.lastIndexOf('/') + 1), ...rest])
}

/** Spellings of one command come out the same. */
export function normalCommand(words: readonly string[]): string[] {
  const [program = '', ...rest] = words
  if (/^python[\d.]*$/.test(program) && rest[0] === '-m') return normalCommand(rest.slice(1))
  const bare = program.replace(/^(python|pip)[\d.]+$/, '$1')
  const installs = PACKAGE_MANAGERS.includes(bare) && (rest[0] === 'i' || rest[0] === 'add')
  return installs ? [bare, 'install', ...rest.slice(1)] : [bare, ...rest]
}

export const isOperand = (word: string): boolean => !word.startsWith('-')

function commandHandle([program = '', ...rest]: readonly string[]): string {
  const operand = rest.find(isOperand)
  return operand ? `${program} ${operand}` : program
}

/** The last part of a glob that has no wildcard, or else its extension. */
function globHandle(glob: string): string {
  const lower = glob.toLowerCase()
  const isLiteral = (part: string): boolean => part !== '.' && /^[^*?[\]{}]+$/.test(part)
  const parts = lower.replace(/\{.*\}/, '*').split(/[\\/]/)
  return [extensionOf(lower), ...parts].filter(isLiteral).at(-1) ?? ''
}

function extensionOf(path: string): string {
  return /\.\w+$/.exec(path.slice(-20))?.[0] ?? ''
}
