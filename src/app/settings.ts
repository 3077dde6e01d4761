import { asFields, type Fields } from '../core/json.ts'
import { UsageError } from '../core/result.ts'
import { isSettingGroup, type SettingKey, settingKeys } from '../core/settings/schema.ts'
import type { Host } from '../hosts/host.ts'
import { HOST_NAMES, HOSTS } from '../hosts/registry.ts'
import { configFile, writeSettingsLocked } from '../store/config-file.ts'
import { changeGuardAdditions } from '../store/guard-file.ts'
import { withStoreLock } from '../store/lock.ts'
import { type App, withCurrentSettings } from './app.ts'
import { judgeModel } from './judge/ask-model.ts'
import { refreshIndexSoon } from './recall/refresh-index.ts'
import { hostModels } from './routing/models.ts'

/** The value in force of one key or group, or of everything. Detected models are filled in. */
export function getSetting(app: App, key?: string): unknown {
  if (app.configProblem) throw new Error(app.configProblem)
  if (key !== undefined && !isSettingGroup(settingKeys(HOST_NAMES), key)) requireKey(key)
  const { settings } = app
  const byHost = (valueFor: (host: Host) => unknown): Fields =>
    Object.fromEntries(HOSTS.filter(({ model }) => model).map((host) => [host.name, valueFor(host)]))
  const inForce = {
    ...settings,
    judge: { ...settings.judge, ...byHost((host) => judgeModel(app, host)) },
    feedback: { ...settings.feedback, keywords: settings.feedback.keywords ?? null },
    models: byHost((host) => hostModels(app, host)?.tiers),
  }
  return (key?.split('.') ?? []).reduce<unknown>((value, name) => asFields(value)[name], inForce) ?? null
}

export type SettingChange = { file: string; value: unknown; remainingProblem?: string }

/** `text` is a value as typed on a command line. Undefined goes back to the default. */
export async function setSetting(app: App, key: string, text: string | undefined): Promise<SettingChange> {
  const value = text === undefined ? undefined : checkedValue(key, text)
  // A key that is not a setting can still be removed from a file that it makes invalid.
  if (
    text === undefined &&
    !app.configProblem &&
    !isSettingGroup(settingKeys(HOST_NAMES), key) &&
    !app.unknownHostKeys?.includes(key)
  )
    requireKey(key)
  await withStoreLock(app, () => {
    writeSettingsLocked(app.dataDir, { [key]: value })
    if (key === 'guard.disable' || key === 'guard') changeGuardAdditions(app.dataDir, () => ({ disable: [] }))
  })
  const current = withCurrentSettings(app)
  if (current.settings.scope !== app.settings.scope) refreshIndexSoon(current)
  return { file: configFile(app.dataDir), value, remainingProblem: current.configProblem }
}

function checkedValue(key: string, text: string): unknown {
  const { holds, check } = requireKey(key)
  const isJson = holds === 'literal' || (holds === 'list' ? /^\s*[[{]/ : /^"/).test(text)
  let value: unknown = holds === 'list' ? splitList(text) : text
  try {
    if (isJson) value = JSON.parse(text)
  } catch {
    if (holds === 'list')
      throw new UsageError(`the value for ${key} is not valid JSON; write a list such as ["a", "b"]`)
  }
  const problem = check(value)
  if (problem) throw new UsageError(`${key} ${problem}`)
  return value
}

/** Splits at commas, except those inside a glob's braces. */
export function splitList(text: string): string[] {
  const items = text.match(/(?:\{[^{}]*\}|[^,，、])+/g) ?? []
  return items.map((item) => item.trim()).filter((item) => item !== '')
}

function requireKey(key: string): SettingKey {
  const setting = settingKeys(HOST_NAMES).get(key)
  if (setting) return setting
  const start = key.toLowerCase().slice(0, 3)
  const near = [...settingKeys(HOST_NAMES).keys()].filter((known) => known.toLowerCase().startsWith(start))
  const hint = near.length > 0 ? `did you mean ${near.join(', ')}?` : '"config get" lists them'
  throw new UsageError(`"${key}" is not a setting; ${hint}`)
}

export function describeUnknownHosts({ unknownHostKeys: keys = [] }: App): string | undefined {
  return keys.length > 0
    ? `${keys.join(', ')} is for a host that this version does not know, and is passed over`
    : undefined
}
