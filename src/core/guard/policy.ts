import type { Settings } from '../settings/settings.ts'
import { shortId } from '../text/short-id.ts'
import { PRESETS, type RuleId } from './rule-ids.ts'
import type { Risk } from './stakes/risk.ts'
import type { UserRule } from './user-rule.ts'

/** `id` is the name that is shown. `key` stays the same when other rules are added, moved or removed. */
export type NamedRule = UserRule & { id: string; key: string }

export type Policy = { builtIn: ReadonlySet<string>; own: readonly (UserRule & { key?: string })[] }

/** A built-in rule's objection to a call. */
export type Objection = {
  rule: RuleId
  /** One sentence that names what would be lost. */
  reason: string
  /** A safe way to the same end. The commands in it stand in backticks, and a test runs them past the guard. */
  instead: string
  /** Set where git can tell whether anything would really be lost. */
  risk?: Risk
}

/** The objection of a built-in rule or of one of the user's. */
export type AnyObjection = Omit<Objection, 'rule'> & {
  rule: string
  /** For a rule without an id of its own, whose name `rule` is only its position. Hits count under this. */
  key?: string
  corrections?: string[]
}

export type Denial = Omit<AnyObjection, 'risk'> & {
  /** The piece of the command, or the file, that was denied. Neither masked nor shortened. */
  part: string
}

/** What the guard made of a call. `commands`, `paths` and `written` are whole only if nothing denies it. */
export type GuardResult = {
  denial?: Denial
  /** Git was not at hand, and its answer could lift the denial or name what is at stake. */
  needsGit?: boolean
  /** The words of each command that would run. */
  commands: string[][]
  /** The files that would be written or deleted. */
  paths: string[]
  /** The text that would be put into files, as far as the call tells. */
  written: { path: string; text: string }[]
}

/** The rules in force. `disable` takes the id of any rule, or the key of one of the user's. */
export function policyOf(guard: Settings['guard']): { builtIn: ReadonlySet<string>; own: NamedRule[] } {
  const { preset, enable, disable } = guard
  return {
    builtIn: new Set([...PRESETS[preset], ...enable].filter((id) => !disable.includes(id))),
    own: ownRulesOf(guard).filter(({ id, key }) => !disable.includes(id) && !disable.includes(key)),
  }
}

/** All of the user's rules, disabled ones too. `guard.protect` counts as one, named `protect`. */
export function ownRulesOf({ protect, rules }: Settings['guard']): NamedRule[] {
  const own = rules.map((rule, index) => ({ ...rule, id: rule.id ?? `rule-${index + 1}`, key: keyOf(rule) }))
  return protect.length > 0 ? [{ id: 'protect', key: 'protect', path: protect }, ...own] : own
}

/** From what the rule matches, so that a new message keeps its hits. Keys are stored: this must not change. */
function keyOf(rule: UserRule): string {
  if (rule.id !== undefined) return rule.id
  const { program, subcommand, flags, path, commitMessage, content, except, folder } = rule
  const fields = [program, subcommand, flags, path, commitMessage, content, except, folder]
  return `rule-${shortId(JSON.stringify(fields.map((choices = []) => [choices].flat().sort())))}`
}
