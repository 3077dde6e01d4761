import { type Settings, settingsWhileInvalid } from '../core/settings/settings.ts'
import type { Env } from '../hosts/hook-protocol.ts'
import { readSettings } from '../store/config-file.ts'
import { foldersOf } from './folders.ts'

/** All that a use case knows about the machine. Tests hand in their own. */
export type App = {
  /** The data folder. */
  home: string
  userHome: string
  env: Env
  /** The folder that holds the bundles. */
  dist: string
  now(): number
  settings: Settings
  /** Why `config.json` is invalid. `settings` then has everything off but the standard guards. */
  configProblem?: string
}

export function openApp(env: Env, dist: string): Promise<App> {
  return withCurrentSettings({ ...foldersOf(env), env, dist, now: Date.now })
}

/** For work that outlasts a change of settings: the worker after a model call, or the page. */
export async function withCurrentSettings(app: Omit<App, 'settings'>): Promise<App> {
  const read = await readSettings(app.home)
  return read.ok
    ? { ...app, settings: read.value, configProblem: undefined }
    : { ...app, settings: settingsWhileInvalid(), configProblem: read.reason }
}
