import { RULE_IDS } from '../guard/rule-ids.ts'
import { userRuleProblem } from '../guard/user-rule.ts'
import { asFields, asList, type Fields, isFields } from '../json.ts'
import { TIERS } from '../routing/tiers.ts'
import { printable } from '../text/printable.ts'
import { defaultSettings, type Settings } from './settings.ts'

/** Says what is wrong with a value, in words that follow the key's name. */
type Check = (value: unknown) => string | undefined

export type SettingKey = { check: Check; holds: 'text' | 'list' | 'literal' }

const must = (expected: string, passes: (value: unknown) => boolean): Check => {
  return (value) => (passes(value) ? undefined : `must be ${expected}`)
}
const isLine = (value: unknown): value is string =>
  typeof value === 'string' && value.trim() !== '' && printable(value) === value

const flag: SettingKey = {
  holds: 'literal',
  check: must('true or false', (value) => typeof value === 'boolean'),
}
const model: SettingKey = { holds: 'text', check: must('a model name', isLine) }

const wholeNumber = (least: number, most: number): SettingKey => ({
  holds: 'literal',
  check: must(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  ),
})

const oneOf = (...choices: string[]): SettingKey => ({
  holds: 'text',
  check: must(`one of ${choices.join(', ')}`, (value) => choices.includes(value as string)),
})

const MAX_LIST_ITEMS = 1000

const listOf = (item: Check): SettingKey => ({
  holds: 'list',
  check(value) {
    if (!Array.isArray(value)) return 'must be a list, such as []'
    if (value.length > MAX_LIST_ITEMS) return `must hold at most ${MAX_LIST_ITEMS} items`
    const index = value.findIndex((entry) => item(entry) !== undefined)
    return index < 0 ? undefined : `item ${index + 1} ${item(value[index])}`
  },
})

const lines = listOf(must('one line of text', isLine))
const ruleIds = listOf(must(`one of ${RULE_IDS.join(', ')}`, (value) => RULE_IDS.includes(value as string)))
const folders = listOf(
  must(
    'an absolute folder, or one that starts with ~',
    (value) => isLine(value) && /^(?:~$|~[\\/]|[\\/]|[a-z]:[\\/])/i.test(value),
  ),
)

/** The keys of `config.json` that name no host. A table of our own, since each hook reads it and its errors name the fix. */
const FIXED_KEYS: ReadonlyMap<string, SettingKey> = new Map([
  ['capture', flag],
  ['recall', flag],
  ['routing', flag],
  ['recallWide', flag],
  ['recallAtAction', flag],
  ['quoteLength', wholeNumber(20, 2000)],
  ['briefingLength', wholeNumber(0, 27_000)],
  ['scope', oneOf('directory', 'repository')],
  ['captureHeadless', flag],
  ['ignore', folders],
  ['notify', oneOf('saved', 'all', 'off')],
  ['judge.mode', oneOf('model', 'offline')],
  ['judge.dailyLimit', wholeNumber(0, 1_000_000)],
  ['guard.preset', oneOf('standard', 'strict', 'off')],
  ['guard.enable', ruleIds],
  ['guard.disable', ruleIds],
  ['guard.protect', lines],
  ['guard.rules', listOf(userRuleProblem)],
  ['review.mode', oneOf('evidence', 'always', 'off')],
  ['review.reader', oneOf('model', 'rules')],
  ['review.checks', lines],
  ['feedback.enabled', flag],
  ['feedback.keywords', lines],
])

export type SettingKeys = ReadonlyMap<string, SettingKey>

export function settingKeys(hostNames: readonly string[]): SettingKeys {
  const ofHosts = hostNames.flatMap((host) => [
    `judge.${host}`,
    ...TIERS.map((tier) => `models.${host}.${tier}`),
  ])
  return new Map([...FIXED_KEYS, ...ofHosts.map((key) => [key, model] as const)])
}

export type SettingProblem = { path: string[]; problem: string }

export function isSettingGroup(keys: SettingKeys, key: string): boolean {
  return [...keys.keys()].some((known) => known.startsWith(`${key}.`))
}

/** `unknownHosts` are the keys that a later version has, for a host that this one does not know. */
export type Resolved = { settings: Settings; unknownHosts: string[]; problems: SettingProblem[] }

/** Lays the file's valid values over the defaults, and names each key that is wrong. */
export function resolveSettings(file: Fields, keys: SettingKeys): Resolved {
  const resolved: Resolved = { settings: defaultSettings(), unknownHosts: [], problems: [] }
  overlay(resolved.settings, file, [], keys, resolved)
  return resolved
}

function overlay(
  target: Fields,
  values: Fields,
  parents: string[],
  keys: SettingKeys,
  resolved: Resolved,
): void {
  for (const [name, value] of Object.entries(values)) {
    const path = [...parents, name]
    const key = path.join('.')
    const setting = keys.get(key)
    let problem: string | undefined
    if (!setting && !isSettingGroup(keys, key)) {
      if (isForUnknownHost(path, value)) resolved.unknownHosts.push(key)
      else problem = 'is not a setting'
    } else if (name.includes('.')) problem = 'must be written as nested objects'
    else if (setting) {
      problem = setting.check(value)
      if (!problem) target[name] = value
    } else if (isFields(value)) {
      target[name] ??= {}
      overlay(target[name] as Fields, value, path, keys, resolved)
    } else problem = 'must be an object, such as {}'
    if (problem) resolved.problems.push({ path, problem })
  }
}

/** A mistyped `judge.mode` must not pass for a host's model: the user may have meant to stop all calls. */
function isForUnknownHost([group, name = '', more]: readonly string[], value: unknown): boolean {
  if (more !== undefined || !/^[a-z][a-z\d-]+$/.test(name)) return false
  if (group === 'models') return isFields(value)
  return group === 'judge' && isLine(value) && !/^(?:off|offline|models?|none|false|\d+)$/i.test(value.trim())
}

/** The guards of a file that is invalid. A valid `guard` section holds, and of a faulty one all that denies more. */
export function guardDespiteProblems(
  file: Fields,
  { settings: { guard }, problems }: Resolved,
): Settings['guard'] {
  if (!problems.some(({ path }) => path[0] === 'guard')) return guard
  const validItems = <T>(name: string): T[] =>
    asList(asFields(file.guard)[name]).filter(
      (item) => !FIXED_KEYS.get(`guard.${name}`)?.check([item]),
    ) as T[]
  return {
    preset: guard.preset === 'off' ? 'standard' : guard.preset,
    disable: [],
    enable: validItems('enable'),
    protect: validItems('protect'),
    rules: validItems('rules'),
  }
}
