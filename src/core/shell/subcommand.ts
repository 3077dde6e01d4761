import { readArguments } from './arguments.ts'
import type { SimpleCommand } from './command.ts'
import { resolvePath } from './paths.ts'
import { LEADING_OPTIONS } from './wrappers.ts'

/** `git -C api push -f` gives `git push -f`, and `docker-compose -f a.yml down` gives `docker compose down`. */
export function withoutLeadingOptions([program = '', ...args]: readonly string[]): string[] {
  if (program === 'docker-compose' || program === 'podman-compose')
    return withoutLeadingOptions(['docker', 'compose', ...args])
  const name = program === 'podman' ? 'docker' : program
  const skip = (words: string[]): string[] => readArguments(words, LEADING_OPTIONS.get(name), true).operands
  const rest = skip(args)
  return name === 'docker' && rest[0] === 'compose'
    ? [name, 'compose', ...skip(rest.slice(1))]
    : [name, ...rest]
}

export type GitCall = {
  subcommand: string
  args: string[]
  /** Where it works, after `-C` and `--work-tree`. */
  folder: string
  /** The `name=value` settings given with `-c`. */
  config: string[]
}

export function readGit({ words, folder }: SimpleCommand): GitCall | undefined {
  if (words[0] !== 'git') return undefined
  const { operands, values } = readArguments(words.slice(1), LEADING_OPTIONS.get('git'), true)
  const [subcommand = '', ...args] = operands
  const moves = [...values('-C'), ...values('--work-tree')]
  return {
    subcommand,
    args,
    folder: moves.reduce((from, to) => resolvePath(from, to), folder),
    config: values('-c'),
  }
}
