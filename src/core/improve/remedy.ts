import * as v from 'valibot'
import { SEVERITIES } from '../checklist/built-in.ts'
import { PRESETS } from '../guard/rule-ids.ts'
import { SUMMARIES, summariseRule } from '../guard/summaries.ts'
import { type UserRule, userRuleProblem } from '../guard/user-rule.ts'
import { asFields } from '../json.ts'
import type { Result } from '../result.ts'
import { asRequiredCheck } from '../review/check-proposal.ts'
import { printable } from '../text/printable.ts'
import { maskSecrets } from '../text/secrets.ts'
import { shortId } from '../text/short-id.ts'

const line = (most: number) =>
  v.pipe(
    v.string('must be a string'),
    v.trim(),
    v.nonEmpty('must not be empty'),
    v.maxLength(most, `must have at most ${most} characters`),
    v.check((text) => printable(text) === text, 'must be one line of plain text'),
    v.check((text) => maskSecrets(text) === text, 'must not hold a secret'),
  )

/** One literal value or a few, always read as a list. */
const choices = (shape: RegExp, expected: string) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => [value].flat()),
      v.array(v.pipe(line(100), v.regex(shape, `must be ${expected}`))),
      v.maxLength(10, 'must have at most 10 values'),
    ),
  )

const WORDS = /^[\w.@][\w.:@/=+-]*(?: [\w.:@/=+-]+){0,3}$/
const globs = choices(/^(?=.*[^*?/.])[^\\^$|]+$/, 'a glob that names some files, not a regular expression')
const UNKNOWN_FIELD = 'is missing, or is no field of this kind of remedy'

const RemedySchema = v.variant(
  'kind',
  [
    v.strictObject(
      {
        kind: v.literal('rule'),
        program: choices(/^\w[\w.+-]*$/, "a program's bare name"),
        subcommand: choices(WORDS, 'plain words'),
        flags: choices(/^--?\w[\w-]*$/, 'a flag such as --force'),
        path: globs,
        commitMessage: choices(/.{3}/, 'literal text of three or more characters'),
        instead: v.optional(v.pipe(line(60), v.regex(WORDS, 'must be a command of at most four words'))),
      },
      UNKNOWN_FIELD,
    ),
    v.strictObject(
      { kind: v.literal('built-in'), id: v.picklist(PRESETS.strict, 'must name a built-in rule') },
      UNKNOWN_FIELD,
    ),
    v.strictObject({ kind: v.literal('check'), command: line(200), paths: globs }, UNKNOWN_FIELD),
    v.strictObject(
      {
        kind: v.literal('checklist'),
        severity: v.picklist(SEVERITIES, `must be one of ${SEVERITIES.join(', ')}`),
        text: line(200),
      },
      UNKNOWN_FIELD,
    ),
    v.strictObject({ kind: v.literal('covered'), by: line(300) }, UNKNOWN_FIELD),
  ],
  'must be one of rule, built-in, check, checklist, covered',
)

/** What to do about a pattern of complaints. It is data: nothing in it is run or compiled. */
export type Remedy = v.InferOutput<typeof RemedySchema>

export type RuleRemedy = Extract<Remedy, { kind: 'rule' }>

/** A remedy that a machine enforces, and that therefore waits for the user's word. */
export type Enforceable = Extract<Remedy, { kind: 'rule' | 'built-in' | 'check' }>

export const isEnforceable = (remedy: Remedy): remedy is Enforceable =>
  remedy.kind !== 'checklist' && remedy.kind !== 'covered'

/** Validates what a model wrote, or what was stored. The reason names the field. */
export function readRemedy(value: unknown): Result<Remedy> {
  // Models fill the fields that they do not need with null, "" or [].
  const given = Object.entries(asFields(value)).filter(
    ([, field]) => field != null && (field as []).length !== 0,
  )
  const parsed = v.safeParse(RemedySchema, Object.fromEntries(given))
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

/** What the user types to apply it. A required check keeps it as its id. */
export function codeOf(remedy: Enforceable, folder: string): string {
  const check = remedy.kind === 'check' ? asRequiredCheck({ ...remedy, folder }) : undefined
  if (check?.ok) return check.value.id
  return shortId(
    `${folder}\n${describeRemedy(remedy.kind === 'rule' ? { ...remedy, instead: undefined } : remedy)}`,
  )
}

/** All that applying it will do, in one line. */
export function describeRemedy(remedy: Enforceable): string {
  switch (remedy.kind) {
    case 'rule':
      return `deny ${summariseRule(ruleOf(remedy))}${remedy.instead ? `, and point to ${remedy.instead}` : ''}`
    case 'built-in':
      return `deny ${SUMMARIES[remedy.id]}, in all projects (built-in rule ${remedy.id})`
    case 'check':
      return `require "${remedy.command}" to pass after edits${remedy.paths?.length ? ` to ${remedy.paths.join(', ')}` : ''}`
  }
}
