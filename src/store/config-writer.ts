import { withSetting } from '../core/settings/config-text.ts'
import { configFile, readConfigText } from './config-file.ts'
import { withStoreLock } from './lock.ts'
import { replaceFile } from './write-file.ts'

/** Sets each dotted key, or removes it for `undefined`, in one write. Values must have been checked. */
export function writeSettings(home: string, values: Record<string, unknown>): Promise<void> {
  return withStoreLock({ home }, () => writeSettingsLocked(home, values))
}

/** The same, for a caller that already holds the lock. */
export function writeSettingsLocked(home: string, values: Record<string, unknown>): void {
  const file = configFile(home)
  let text = readConfigText(home) ?? ''
  for (const [key, value] of Object.entries(values)) {
    const changed = withSetting(text, key, value)
    if (!changed.ok) throw new Error(`${file}, ${changed.reason}`)
    text = changed.value
  }
  replaceFile(file, text, { flush: true })
}
