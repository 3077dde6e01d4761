import { messageOf } from '../core/result.ts'
import { type Config, invalidConfig, parseConfig } from '../core/settings/config-text.ts'
import { dataFile } from './data-files.ts'
import { statOf } from './files.ts'
import { readUserFile } from './user-file.ts'

const MAX_MEBIBYTES = 1

export const configFile = (home: string): string => dataFile(home, 'config.json')

/** Never throws. A problem names the file, and the line and key where there is one. */
export function readConfig(home: string): Config {
  try {
    const config = parseConfig(readConfigText(home) ?? '{}')
    return { ...config, problem: config.problem && `${configFile(home)}, ${config.problem}` }
  } catch (cause) {
    return invalidConfig(messageOf(cause))
  }
}

/** Undefined when there is no file. */
export function readConfigText(home: string): string | undefined {
  // The whole data folder may be a link to a disk that is away.
  const folder = statOf(home)
  if (folder && !folder.isDirectory()) throw new Error(`${home} is not a folder`)
  return folder && readUserFile(configFile(home), MAX_MEBIBYTES)
}
