import { readArguments } from '../../shell/arguments.ts'
import { programName, type SimpleCommand } from '../../shell/command.ts'
import { withoutLeadingOptions } from '../../shell/subcommand.ts'
import { COMMIT_OPTIONS } from '../commit-message.ts'
import type { AnyObjection } from '../policy.ts'
import type { UserRule } from '../user-rule.ts'
import { objectionBy } from './users-paths.ts'

/** A wrapper counts as a command too, so that a rule can forbid `sudo` or `npx`. */
export function usersCommand(rule: UserRule, { words, wrappers }: SimpleCommand): AnyObjection | undefined {
  if (!rule.program) return undefined
  const [matched] = [...wrappers, words].flatMap((each) => match(rule, each) ?? [])
  return matched === undefined ? undefined : objectionBy(rule, `The user has ruled out "${matched}".`)
}

export function usersMessage(rule: UserRule, message: string): AnyObjection | undefined {
  const text = [rule.commitMessage ?? []]
    .flat()
    .find((each) => message.toLowerCase().includes(each.toLowerCase()))
  return text === undefined
    ? undefined
    : objectionBy(rule, `The user has ruled out "${text}" in commit messages.`)
}

/** The words by which the command matches. */
function match({ program = [], subcommand, flags }: UserRule, words: string[]): string | undefined {
  const [name = '', ...args] = words
  if (![program].flat().some((each) => programName(each) === name)) return undefined

  const plain = withoutLeadingOptions(words).slice(name.endsWith('-compose') ? 2 : 1)
  const { operands } = readArguments(plain)
  const starts = (each: string): boolean =>
    each
      .trim()
      .split(/\s+/)
      .every((word, index) => word === operands[index])
  const verb = subcommand === undefined ? '' : [subcommand].flat().find(starts)

  const { has } = readArguments(args, name === 'git' && plain[0] === 'commit' ? COMMIT_OPTIONS : '')
  const isGiven = (each: string): boolean =>
    has(each) ||
    (each.length > 2 && args.includes(each)) ||
    (/^-\w{2,3}$/.test(each) && [...each.slice(1)].every((letter) => has(`-${letter}`)))
  const flag = flags === undefined ? '' : [flags].flat().find(isGiven)
  return verb === undefined || flag === undefined ? undefined : [name, verb, flag].filter(Boolean).join(' ')
}
