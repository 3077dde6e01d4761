import type { Policy } from '../../core/guard/policy.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import { expandHome } from '../../core/shell/paths.ts'
import { isWithin, projectAt } from '../../store/project.ts'
import { findRepository } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { inWorktreeOf } from '../scope.ts'
import { type Team, teamRules } from '../share/team.ts'

/** Whether a rule of the user's holds in the project at `folder`. */
export function appliesIn(app: App, rule: UserRule, folder: string): boolean {
  if (!rule.folder) return true
  const own = projectAt(expandHome(rule.folder, app.userHome))
  const here = projectAt(folder)
  if (!own || !here) return false
  if (own.key === here.key || inWorktreeOf(app, here.folder, own.folder)) return true
  // Under any scope, a session that starts in `src/` must not slip past a rule for its repository.
  const repository = isWithin(here.folder, own.folder) ? findRepository(here.folder) : undefined
  return repository !== undefined && repository.main.key === findRepository(own.folder)?.main.key
}

/** The team's rules only add to the user's, and none that the user has switched off. */
export function withTeam(app: App, { builtIn, own }: Policy, team: Team, folder: string): Policy {
  const isOn = (id: string): boolean => !app.settings.guard.disable.includes(id)
  return {
    builtIn: new Set([...builtIn, ...team.shares.flatMap(({ shared }) => shared.builtIn).filter(isOn)]),
    own: [...own, ...teamRules(app, team).filter((rule) => isOn(rule.id) && appliesIn(app, rule, folder))],
  }
}
