import { messageOf } from '../core/result.ts'
import { type Config, invalidConfig, parseConfig, withSetting } from '../core/settings/config-text.ts'
import { dataFile } from './data-files.ts'
import { statOf } from './files.ts'
import { withStoreLock } from './lock.ts'
import { readUserFile } from './user-file.ts'
import { replaceFile } from './write-file.ts'

const MAX_MEBIBYTES = 1

export const configFile = (dataDir: string): string => dataFile(dataDir, 'config.json')

/** Never throws. A problem names the file, and the line and key where there is one. */
export function readConfig(dataDir: string, hostNames: readonly string[]): Config {
  try {
    const config = parseConfig(readConfigText(dataDir) ?? '{}', hostNames)
    return { ...config, problem: config.problem && `${configFile(dataDir)}, ${config.problem}` }
  } catch (cause) {
    return invalidConfig(messageOf(cause))
  }
}

/** Undefined when there is no file. */
function readConfigText(dataDir: string): string | undefined {
  // The whole data folder may be a link to a disk that is away.
  const folder = statOf(dataDir)
  if (folder && !folder.isDirectory()) throw new Error(`${dataDir} is not a folder`)
  return folder && readUserFile(configFile(dataDir), MAX_MEBIBYTES)
}

/** Sets each dotted key, or removes it for `undefined`, in one write. Values must have been checked. */
export function writeSettings(dataDir: string, values: Record<string, unknown>): Promise<void> {
  return withStoreLock({ dataDir }, () => writeSettingsLocked(dataDir, values))
}

/** The same, for a caller that already holds the lock. */
export function writeSettingsLocked(dataDir: string, values: Record<string, unknown>): void {
  const file = configFile(dataDir)
  let text = readConfigText(dataDir) ?? ''
  for (const [key, value] of Object.entries(values)) {
    const changed = withSetting(text, key, value)
    if (!changed.ok) throw new Error(`${file}, ${changed.reason}`)
    text = changed.value
  }
  replaceFile(file, text, { flush: true })
}
