import type { EditAction } from '../conversation/action.ts'
import { joinPath } from '../shell/paths.ts'
import type { Denial, Policy } from './policy.ts'
import { protectedFile } from './rules/protected-files.ts'
import { usersPath } from './rules/users-paths.ts'
import type { Surroundings } from './surroundings.ts'
import { type Target, targetsOf } from './targets.ts'

/** What the guard made of a call. `commands` and `paths` are whole only if nothing denies it. */
export type Check = {
  denial?: Denial
  /** The words of each command that would run. */
  commands: string[][]
  /** The files that would be written or deleted. */
  paths: string[]
}

export function checkEdit({ changes }: EditAction, policy: Policy, around: Surroundings): Check {
  const targets = changes.flatMap(({ path, effect }) => {
    const expanded = path.replace(/^~(?=\/)/, () => around.userHome)
    return targetsOf({ path: joinPath(around.cwd, expanded), effect }, around)
  })
  const [denial] = targets.flatMap((target) => checkTarget(target, policy, around) ?? [])
  return { denial, commands: [], paths: targets.map(({ path }) => path) }
}

/** The rules about files, by whatever tool they are changed. */
export function checkTarget(
  target: Target,
  { builtIn, own }: Policy,
  around: Surroundings,
): Denial | undefined {
  return (
    [...protectedFile(target, around)].find(({ rule }) => builtIn.has(rule)) ??
    own.flatMap((rule) => usersPath(rule, target, around) ?? [])[0]
  )
}
