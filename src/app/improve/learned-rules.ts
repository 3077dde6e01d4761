import { PRESETS } from '../../core/guard/rule-ids.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import { isLearnedId } from '../../core/improve/remedy.ts'
import type { Result } from '../../core/result.ts'
import { settingKeys } from '../../core/settings/schema.ts'
import type { Settings } from '../../core/settings/settings.ts'
import { HOST_NAMES } from '../../hosts/registry.ts'
import { readConfig, writeSettingsLocked } from '../../store/config-file.ts'
import { changeGuardAdditions, readGuardAdditions } from '../../store/guard-file.ts'

/*
 * Learned rules live in `config.json` beside the user's own, and those on content in `guard.json`. Entries
 * are written one by one, which keeps the comments between them. Whoever changes them holds the store lock.
 */

type Guard = Settings['guard']
type LearnedRule = UserRule & { id: string }

const isLearned = (rule: UserRule): rule is LearnedRule => isLearnedId(rule.id ?? '')

/** A rule that is learned again starts switched on. */
export function addLearnedRule(dataDir: string, rule: LearnedRule): void {
  const { rules } = requireGuard(dataDir)
  const index = rules.findIndex(({ id }) => id === rule.id)
  const problem = settingKeys(HOST_NAMES)
    .get('guard.rules')
    ?.check(index < 0 ? [...rules, rule] : [rule])
  if (problem) throw new Error(`guard.rules ${problem}`)
  if (!rule.content) write(dataDir, { [`guard.rules.${index < 0 ? rules.length : index}`]: rule })
  changeGuardAdditions(dataDir, (added) => ({
    rules: [...added.rules.filter(({ id }) => id !== rule.id), ...(rule.content ? [rule] : [])],
    disable: added.disable.filter((id) => id !== rule.id),
  }))
}

export function learnedRules(dataDir: string): LearnedRule[] {
  return [...inConfig(dataDir), ...readGuardAdditions(dataDir).rules].filter(isLearned)
}

/** A rule for which `edit` gives undefined is removed. Does nothing while the guard's settings are invalid. */
export function editLearnedRules(dataDir: string, edit: (rule: LearnedRule) => UserRule | undefined): void {
  const changes = inConfig(dataDir).flatMap((rule, index) => {
    const edited = isLearned(rule) ? edit(rule) : rule
    return JSON.stringify(edited) === JSON.stringify(rule) ? [] : [[`guard.rules.${index}`, edited] as const]
  })
  // From the end, since a removal moves what follows it.
  write(dataDir, Object.fromEntries(changes.reverse()))
  changeGuardAdditions(dataDir, (added) => {
    const rules = added.rules.flatMap((rule) => (isLearned(rule) ? (edit(rule) ?? []) : rule))
    const ids = [...inConfig(dataDir), ...rules].map(({ id }) => id)
    return { rules, disable: added.disable.filter((id) => !isLearnedId(id) || ids.includes(id)) }
  })
}

export function switchBuiltIn(dataDir: string, id: string, on: boolean): void {
  const { preset, enable, disable } = requireGuard(dataDir)
  const isInPreset = PRESETS[preset].some((each) => each === id)
  const listed = (key: string, list: string[], wanted: boolean): Record<string, unknown> => {
    if (list.includes(id) === wanted) return {}
    return wanted ? { [`${key}.${list.length}`]: id } : { [key]: list.filter((each) => each !== id) }
  }
  write(dataDir, {
    ...listed('guard.enable', enable, on && (!isInPreset || enable.includes(id))),
    ...listed('guard.disable', disable, !on && (isInPreset || disable.includes(id))),
  })
}

function inConfig(dataDir: string): UserRule[] {
  const guard = readGuard(dataDir)
  return guard.ok ? guard.value.rules : []
}

function write(dataDir: string, values: Record<string, unknown>): void {
  if (Object.keys(values).length > 0) writeSettingsLocked(dataDir, values)
}

function readGuard(dataDir: string): Result<Guard> {
  const { settings, problem = '', isGuardPartial } = readConfig(dataDir, HOST_NAMES)
  return isGuardPartial ? { ok: false, reason: problem } : { ok: true, value: settings.guard }
}

function requireGuard(dataDir: string): Guard {
  const guard = readGuard(dataDir)
  if (!guard.ok) throw new Error(guard.reason)
  return guard.value
}
