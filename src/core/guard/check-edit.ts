import type { EditAction } from '../conversation/action.ts'
import { joinPath } from '../shell/paths.ts'
import type { AnyObjection, GuardResult, Policy } from './policy.ts'
import { addedContent, textsWritten } from './rules/content.ts'
import { dataFile } from './rules/data-files.ts'
import { protectedFile } from './rules/protected-files.ts'
import { usersPath } from './rules/users-paths.ts'
import { stakeInFile } from './stakes/file-stakes.ts'
import type { Risk, Stake } from './stakes/risk.ts'
import type { Surroundings } from './surroundings.ts'
import { shownPath, type Target, targetsOf } from './targets.ts'

export function checkEdit({ changes }: EditAction, policy: Policy, around: Surroundings): GuardResult {
  const targets = changes.flatMap((change) => {
    const expanded = change.path.replace(/^~(?=[\\/])/, () => around.userHome)
    return targetsOf({ ...change, path: joinPath(around.cwd, expanded) }, around)
  })
  const result = { commands: [], paths: targets.map(({ path }) => path), written: textsWritten(targets) }
  const { git } = around
  const ask = git && ((risk: Risk) => (risk.kind === 'file' ? stakeInFile(risk, git, around) : undefined))
  for (const target of targets) {
    const denied = firstDenial(objectionsToFile(target, policy, around), shownPath(target.path, around), ask)
    if (denied) return { ...result, ...denied }
  }
  return { ...result, denial: addedContent(targets, policy, around) }
}

/** The objections of the rules in force that are about files, by whatever tool they are changed. */
export function objectionsToFile(
  target: Target,
  { builtIn, own }: Policy,
  around: Surroundings,
): AnyObjection[] {
  return [
    ...[...protectedFile(target, around), ...dataFile(target, around)].filter(({ rule }) =>
      builtIn.has(rule),
    ),
    ...own.flatMap((rule) => usersPath(rule, target, around) ?? []),
  ]
}

/** The first objection that git does not clear. Without `ask`, git is not at hand and none is cleared. */
export function firstDenial(
  objections: readonly AnyObjection[],
  part: string,
  ask: ((risk: Risk) => Stake | undefined) | undefined,
): Pick<GuardResult, 'denial' | 'needsGit'> | undefined {
  for (const { risk, ...objection } of objections) {
    const stake = risk && ask?.(risk)
    if (stake && !stake.sentence) continue
    const reason = stake ? `${objection.reason} ${stake.sentence}` : objection.reason
    return { denial: { ...objection, reason, part }, needsGit: risk !== undefined && !ask }
  }
  return undefined
}
