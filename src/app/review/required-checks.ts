import { UsageError } from '../../core/result.ts'
import { asRequiredCheck, type CheckProposal } from '../../core/review/check-proposal.ts'
import type { RequiredCheck } from '../../core/review/required-check.ts'
import { withStoreLock } from '../../store/lock.ts'
import { isWithin } from '../../store/project.ts'
import { readRequiredChecks, replaceRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import { inWorktreeOf } from '../scope.ts'
import { readTeam, teamChecks } from '../share/team.ts'
import { syncSoon } from '../sync/due.ts'

const MAX_CHECKS = 100

/** Those that hold in a canonical `folder`, the team's too, each naming its folder in that worktree; or all of the user's. */
export function listRequiredChecks(app: App, folder?: string): RequiredCheck[] {
  const all = readRequiredChecks(app.dataDir)
  if (folder === undefined) return all
  const own = all.map((check) => ({
    ...check,
    folder: inWorktreeOf(app, folder, check.folder) ?? check.folder,
  }))
  const team = readTeam(app, folder)
  const isSameAs = (a: RequiredCheck, b: RequiredCheck): boolean =>
    a.command === b.command && a.folder === b.folder && a.paths.join() === b.paths.join()
  const shared = team ? teamChecks(team).filter((check) => !own.some((mine) => isSameAs(mine, check))) : []
  return [...own, ...shared].filter((check) => isWithin(folder, check.folder))
}

/** Adding the same check again only joins the corrections. */
export async function addRequiredCheck(app: App, proposal: CheckProposal): Promise<RequiredCheck> {
  const checked = asRequiredCheck(proposal)
  if (!checked.ok) throw new UsageError(checked.reason)
  const { id, corrections } = checked.value
  return withStoreLock(app, () => {
    const all = readRequiredChecks(app.dataDir)
    const same = all.find((check) => check.id === id)
    if (!same && all.length >= MAX_CHECKS)
      throw new Error(`there are ${MAX_CHECKS} required checks; remove one first`)
    const check = {
      ...checked.value,
      corrections: [...new Set([...(same?.corrections ?? []), ...corrections])],
    }
    replaceRequiredChecks(app.dataDir, [id], [check])
    return check
  }).finally(() => syncSoon(app))
}

/** Undefined if there was none with this id. */
export function removeRequiredCheck(app: App, id: string): Promise<RequiredCheck | undefined> {
  return withStoreLock(app, () => {
    const check = readRequiredChecks(app.dataDir).find((each) => each.id === id)
    if (check) replaceRequiredChecks(app.dataDir, [id], [])
    return check
  }).finally(() => syncSoon(app))
}
