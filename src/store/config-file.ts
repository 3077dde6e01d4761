import { join } from 'node:path'
import { parseFields } from '../core/json.ts'
import { messageOf, type Result } from '../core/result.ts'
import { resolveSettings } from '../core/settings/schema.ts'
import { defaultSettings, type Settings } from '../core/settings/settings.ts'
import { readUserFile } from './user-file.ts'

const MAX_MEBIBYTES = 1

export const configFile = (home: string): string => join(home, 'config.json')

/** Never throws. A failure names the file, and the line and key where there is one. */
export async function readSettings(home: string): Promise<Result<Settings>> {
  try {
    const text = readConfigText(home)
    if (text === undefined) return { ok: true, value: defaultSettings() }
    const plain = parseFields(text)
    const resolved = plain && resolveSettings(plain)
    if (resolved && 'settings' in resolved) return { ok: true, value: resolved.settings }
    const { parseConfig } = await import('../core/settings/config-text.ts')
    const parsed = parseConfig(text)
    return parsed.ok ? parsed : { ok: false, reason: `${configFile(home)}, ${parsed.reason}` }
  } catch (cause) {
    return { ok: false, reason: messageOf(cause) }
  }
}

/** Undefined when there is no file. */
export function readConfigText(home: string): string | undefined {
  return readUserFile(configFile(home), MAX_MEBIBYTES)
}
