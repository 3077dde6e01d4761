import { type Labels, readLabels } from '../corrections/correction.ts'
import { PRESETS } from '../guard/rule-ids.ts'
import { type UserRule, userRuleProblem } from '../guard/user-rule.ts'
import { asFields, asText, asTexts, type Fields, isFields, parseFields } from '../json.ts'
import { messageOf, type Result } from '../result.ts'
import { asRequiredCheck } from '../review/check-proposal.ts'
import { sha256Hex } from '../text/hash.ts'
import { plain } from '../text/printable.ts'
import { maskSecrets } from '../text/secrets.ts'

/* A file in a repository's `.otw` folder. Anyone who can push may have written it. */

/** In a rule or check, `folder` is a path inside the repository, and absent at its top. */
export type SharedRule = Omit<UserRule, 'id' | 'corrections'>
export type SharedCheck = { command: string; paths: string[]; folder?: string }

export type SharedCorrection = Pick<Labels, 'kind' | 'point' | 'standing' | 'commands' | 'paths'> & {
  author: string
  quote: string
  cues: string[]
  rules: SharedRule[]
  /** Built-in rules that it switches on in this repository. */
  builtIn: string[]
  checks: SharedCheck[]
}

const VERSION = 1
const MAX_QUOTE_LENGTH = 2000
const MAX_AUTHOR_LENGTH = 60
export const MAX_LABELS = 40
const MAX_LABEL_LENGTH = 200
const MAX_RULES = 10

function cleaned(text: string): string {
  // What a reader cannot see and a model can. Joiners and the emoji selector stay, since scripts need them.
  const invisible = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu
  return maskSecrets(text.replace(invisible, '').replace(/\r\n?/g, '\n').normalize())
}

/** The reason completes "the file …". */
export function readSharedFile(text: string): Result<SharedCorrection> {
  const fields = parseFields(text.trim())
  if (fields) return checkShared(fields)
  const isConflict = /^<{7} /m.test(text)
  return { ok: false, reason: isConflict ? 'has a merge conflict' : 'is not valid JSON, or not one object' }
}

/** Takes only what is named here, masked and within bounds, so that nothing else can have any effect. */
export function checkShared(fields: Fields): Result<SharedCorrection> {
  try {
    return { ok: true, value: sharedFrom(fields) }
  } catch (cause) {
    return { ok: false, reason: plain(messageOf(cause), 300) }
  }
}

function sharedFrom(fields: Fields): SharedCorrection {
  if (Number(fields.v) > VERSION) throw new Error('is in a newer format; update otw')
  const quote = cleaned(asText(fields.quote) ?? '').trim()
  if (quote === '') throw new Error('has no "quote"')
  if (quote.length > MAX_QUOTE_LENGTH)
    throw new Error(`has a quote of more than ${MAX_QUOTE_LENGTH} characters; share a part of it`)
  const point = cleaned(asText(fields.point) ?? '')
  const labels = readLabels({ kind: fields.kind, standing: fields.standing, point }, quote)
  const texts = (name: string): string[] =>
    asTexts(listIn(fields, name, MAX_LABELS)).map((label) => plain(cleaned(label), MAX_LABEL_LENGTH))
  return {
    author: plain(cleaned(asText(fields.author) ?? ''), MAX_AUTHOR_LENGTH) || 'a teammate',
    quote,
    point: labels.point === quote ? undefined : labels.point,
    kind: labels.kind,
    standing: labels.standing,
    cues: texts('cues'),
    commands: texts('commands'),
    paths: texts('paths'),
    rules: listIn(fields, 'rules', MAX_RULES).map(ruleFrom),
    builtIn: texts('builtIn').map(builtInFrom),
    checks: listIn(fields, 'checks', MAX_RULES).map((check) => checkFrom(asFields(check))),
  }
}

function listIn(fields: Fields, name: string, most: number): unknown[] {
  const list = fields[name] ?? []
  if (Array.isArray(list) && list.length <= most) return list
  throw new Error(`needs a list of at most ${most} entries for "${name}"`)
}

function ruleFrom(written: unknown): SharedRule {
  const { id, corrections, folder, ...rule } = asFields(written)
  const problem = userRuleProblem(isFields(written) ? rule : written)
  if (problem) throw new Error(`has a rule that ${problem}`)
  const entries = Object.entries(rule).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, Array.isArray(value) ? value.map(cleaned) : cleaned(String(value))]],
  )
  const checked: SharedRule = Object.fromEntries(entries.sort())
  if (userRuleProblem(checked)) throw new Error('has a rule with nothing visible in it')
  for (const glob of [checked.path ?? []].flat()) requireInside(glob.replace(/^\//, ''))
  return { ...checked, folder: folderFrom(folder) }
}

function builtInFrom(id: string): string {
  if (PRESETS.strict.some((known) => known === id)) return id
  throw new Error(`names the built-in rule "${id}", which this version does not have`)
}

function checkFrom(fields: Fields): SharedCheck {
  const command = cleaned(asText(fields.command) ?? '')
  const paths = asTexts(listIn(fields, 'paths', MAX_LABELS)).map(cleaned)
  const check = asRequiredCheck({ command, paths, folder: '' })
  if (!check.ok) throw new Error(`is refused: ${check.reason}`)
  return { command: check.value.command, paths, folder: folderFrom(fields.folder) }
}

function folderFrom(value: unknown): string | undefined {
  const folder = asText(value)
  return folder && requireInside(plain(cleaned(folder), MAX_LABEL_LENGTH))
}

export const leadsOutside = (path: string): boolean =>
  /^(?:[\\/~]|[a-z]:)|(?:^|[\\/])\.\.(?:[\\/]|$)/i.test(path)

function requireInside(path: string): string {
  if (leadsOutside(path)) throw new Error(`names the path "${path}", which is outside the repository`)
  return path
}

export function sharedFileText(shared: SharedCorrection): string {
  const isEmpty = (value: unknown): boolean => value === false || (Array.isArray(value) && value.length === 0)
  return `${JSON.stringify({ v: VERSION, ...shared }, (_, value) => (isEmpty(value) ? undefined : value), 2)}\n`
}

/** What is accepted. It is the same however the file is named, indented or encoded. Decisions store it. */
export const digestOf = (shared: SharedCorrection): string => sha256Hex(sharedFileText(shared))
