import { type ShellStart, type SimpleCommand, UNKNOWN } from './command.ts'
import { resolvePath } from './paths.ts'

/** What one shell process remembers between its commands. */
export type ShellScope = {
  /** A plain variable is a list of one. The working folder is PWD, and the arguments are `@`. */
  variables: Map<string, string[]>
  exported: Record<string, string>
  /** What `pushd` has left behind. */
  folders: string[]
  /** Commands that `trap` has put off until the process ends. */
  traps: string[]
  /** The latest command whose failure would have kept the shell from getting here. */
  succeeded?: SimpleCommand
  /** `set -e` is on. */
  stopsOnError?: boolean
}

export function openScope({ folder, variables = {} }: ShellStart): ShellScope {
  const scope: ShellScope = { variables: new Map(), exported: {}, folders: [], traps: [] }
  const all = { TMPDIR: '/tmp', $: '4242', RANDOM: '4242', ...variables, PWD: resolvePath(UNKNOWN, folder) }
  for (const [name, value] of Object.entries(all)) if (value) scope.variables.set(name, [value])
  return scope
}

export function forkScope(scope: ShellScope): ShellScope {
  const { variables, exported, folders } = scope
  return {
    ...scope,
    variables: new Map(variables),
    exported: { ...exported },
    folders: [...folders],
    traps: [],
  }
}

/** After branches of which only one runs, a variable on which they disagree is unknown. */
export function joinScopes(scope: ShellScope, branches: readonly ShellScope[]): void {
  for (const name of new Set(branches.flatMap(({ variables }) => [...variables.keys()]))) {
    const [first = [], ...others] = branches.map(({ variables }) => variables.get(name) ?? [UNKNOWN])
    const agree = others.every((other) => other === first || other.join('\0') === first.join('\0'))
    scope.variables.set(name, agree ? first : [UNKNOWN])
  }
  for (const { exported, traps } of branches) {
    Object.assign(scope.exported, exported)
    scope.traps = [...new Set([...scope.traps, ...traps])]
  }
}

export function variableOf({ variables }: ShellScope, name: string): string {
  const value = /^[1-9]$/.test(name) ? variables.get('@')?.slice(Number(name) - 1) : variables.get(name)
  return value ? (value[0] ?? '') : UNKNOWN
}

export function folderOf(scope: ShellScope): string {
  return variableOf(scope, 'PWD')
}

export function changeFolder(scope: ShellScope, target: string): void {
  const folder = folderOf(scope)
  scope.variables.set('OLDPWD', [folder]).set('PWD', [resolvePath(folder, target)])
}
