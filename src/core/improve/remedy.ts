import * as v from 'valibot'
import { SUMMARIES, summariseRule } from '../guard/summaries.ts'
import { type UserRule, userRuleProblem } from '../guard/user-rule.ts'
import { asFields, asTexts } from '../json.ts'
import type { Result } from '../result.ts'
import { asRequiredCheck } from '../review/check-proposal.ts'
import { plain } from '../text/printable.ts'
import { maskSecrets } from '../text/secrets.ts'
import { shortId } from '../text/short-id.ts'
import { remedySchema } from './remedy-schema.ts'

/** What to do about a pattern of complaints. It is data: nothing in it is run or compiled. */
export type Remedy = v.InferOutput<ReturnType<typeof remedySchema>>

export type RuleRemedy = Extract<Remedy, { kind: 'rule' }>

/** A remedy that otw enforces, and that therefore needs the user's approval. */
export type Enforceable = Extract<Remedy, { kind: 'rule' | 'built-in' | 'check' }>

/** Takes learned things out of force. `makesWayFor` is a proposal that they contradict, which is applied next. */
export type Retire = {
  kind: 'retire'
  items: { id: string; text: string }[]
  makesWayFor?: { code: string; text: string }
}

/** Stores a request that the user keeps making. `fingerprints` are those of its message, for `forget`. */
export type Remember = {
  kind: 'remember'
  quote: string
  sessions: number
  host?: string
  fingerprints: string[]
}

/** Brings back a learned rule as it stood when it was removed, with any edits of the user's. */
export type Restore = { kind: 'restore'; rule: UserRule & { id: string } }

/** All that a proposal can do. A model can ask only for a `Remedy`. */
export type Proposed = Exclude<Remedy, { kind: 'covered' }> | Retire | Remember | Restore

const LEARNED_PREFIX = 'learned-'

export const learnedId = (code: string): string => LEARNED_PREFIX + code

export const isLearnedId = (id: string): boolean => id.startsWith(LEARNED_PREFIX)

export const isEnforceable = (remedy: Remedy | Proposed): remedy is Enforceable =>
  remedy.kind === 'rule' || remedy.kind === 'built-in' || remedy.kind === 'check'

/** Validates what a model wrote. The reason names the field. */
export function readRemedy(value: unknown): Result<Remedy> {
  const read = readStoredRemedy(value)
  const [field] =
    Object.entries(read.ok ? read.value : {}).find(([, texts]) =>
      asTexts([texts].flat()).some((text) => maskSecrets(text) !== text),
    ) ?? []
  return field ? { ok: false, reason: `"${field}" must not hold a secret` } : read
}

/** Does not look for secrets: masking may have grown wider since the remedy was accepted. */
export function readStoredRemedy(value: unknown): Result<Remedy> {
  // Models fill the fields that they do not need with null, "" or [].
  const given = Object.entries(asFields(value)).filter(
    ([, field]) => field != null && (field as []).length !== 0,
  )
  const parsed = v.safeParse(remedySchema(), Object.fromEntries(given))
  if (!parsed.success) {
    const [{ path, message }] = parsed.issues
    return { ok: false, reason: `${JSON.stringify(String(path?.[0].key ?? 'kind').slice(0, 40))} ${message}` }
  }
  const remedy = parsed.output
  const problem = remedy.kind === 'rule' && userRuleProblem(ruleOf(remedy))
  if (problem) return { ok: false, reason: `a rule ${problem}` }
  const check = remedy.kind === 'check' ? asRequiredCheck({ ...remedy, folder: '/' }) : undefined
  return check?.ok === false ? check : { ok: true, value: remedy }
}

/** The entry of `guard.rules`. Its message is ours, and never the user's words. */
export function ruleOf({ kind, instead, ...matchers }: RuleRemedy): UserRule {
  const written = Object.entries(matchers).map(([key, list]) => [key, list?.length === 1 ? list[0] : list])
  return { ...Object.fromEntries(written), message: instead && `Use \`${instead}\` instead.` }
}

/** What a rule says to use instead, if its message is as `ruleOf` writes it. */
export const insteadOf = ({ message = '' }: UserRule): string | undefined =>
  /^Use `([^`]+)` instead\.$/.exec(message)?.[1]

/** What the user types to apply it. A required check keeps it as its id, and so does a rule that comes back. */
export function codeOf(remedy: Proposed, folder: string): string {
  if (remedy.kind === 'restore') return remedy.rule.id.slice(LEARNED_PREFIX.length).toLowerCase()
  const check = remedy.kind === 'check' ? asRequiredCheck({ ...remedy, folder }) : undefined
  if (check?.ok) return check.value.id
  return shortId(
    `${folder}\n${describeRemedy(remedy.kind === 'rule' ? { ...remedy, instead: undefined } : remedy)}`,
  )
}

/** All that applying it will do, in one line. */
export function describeRemedy(remedy: Proposed): string {
  switch (remedy.kind) {
    case 'rule':
      return describeRule(ruleOf(remedy))
    case 'restore':
      return plain(describeRule(remedy.rule))
    case 'built-in':
      return `deny ${SUMMARIES[remedy.id]}, in all projects (built-in rule ${remedy.id})`
    case 'check':
      return `require "${remedy.command}" to pass after edits${remedy.paths?.length ? ` to ${remedy.paths.join(', ')}` : ''}`
    case 'checklist':
      return `list "${remedy.text}" in the checklist`
    case 'remember':
      return `remember "${plain(remedy.quote)}"`
    case 'retire': {
      const items = remedy.items.map(({ id, text }) => `${id} (${text})`).join(' and ')
      return plain(`retire ${items}${remedy.makesWayFor ? `, then ${remedy.makesWayFor.text}` : ''}`)
    }
  }
}

function describeRule(rule: UserRule): string {
  const instead = insteadOf(rule)
  return `deny ${summariseRule(rule)}${instead ? `, and point to ${instead}` : ''}`
}
