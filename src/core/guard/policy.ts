import type { Settings } from '../settings/settings.ts'
import { PRESETS, type RuleId } from './rule-ids.ts'
import type { UserRule } from './user-rule.ts'

export type Policy = { builtIn: ReadonlySet<string>; own: readonly UserRule[] }

/** A built-in rule's objection to a call. */
export type Objection = {
  rule: RuleId
  /** One sentence that names what would be lost. */
  reason: string
  /** A safe way to the same end. The commands in it stand in backticks, and a test runs them past the guard. */
  instead: string
}

export type Denial = Omit<Objection, 'rule'> & { rule: string; corrections?: string[] }

/** `guard.protect` counts as one rule of the user's, named `protect`. Each of the others gets an id. */
export function policyOf({ preset, enable, disable, protect, rules }: Settings['guard']): Policy {
  const ids = [...PRESETS[preset], ...enable].filter((id) => !disable.includes(id))
  const own = rules.map((rule, index) => ({ ...rule, id: rule.id ?? `rule-${index + 1}` }))
  return { builtIn: new Set(ids), own: protect.length > 0 ? [{ id: 'protect', path: protect }, ...own] : own }
}
