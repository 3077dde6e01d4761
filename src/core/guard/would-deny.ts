import type { Action } from '../conversation/action.ts'
import { checkEdit } from './check-edit.ts'
import { checkShell } from './check-shell.ts'
import type { Denial, Policy } from './policy.ts'
import type { Surroundings } from './surroundings.ts'
import type { UserRule } from './user-rule.ts'

/** The guard's denial of any kind of action under `policy`, or undefined if it passes. */
export function denialOf(action: Action, policy: Policy, around: Surroundings): Denial | undefined {
  if (action.kind === 'spawn') return undefined
  return (action.kind === 'edit' ? checkEdit(action, policy, around) : checkShell(action, policy, around))
    .denial
}

/** Whether one rule of the user's, or the built-in rule with this id, fires on a call. `folder` is not looked at. */
export function wouldDeny(rule: UserRule | string, action: Action, around: Surroundings): boolean {
  const isBuiltIn = typeof rule === 'string'
  const policy = { builtIn: new Set(isBuiltIn ? [rule] : []), own: isBuiltIn ? [] : [rule] }
  return denialOf(action, policy, around) !== undefined
}
