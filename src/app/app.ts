import type { Settings } from '../core/settings/settings.ts'
import type { Env } from '../hosts/hook-protocol.ts'
import { readConfig } from '../store/config-file.ts'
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
  /** When a hook has to stop waiting, on the `steadyNow` clock. */
  deadline?: number
  settings: Settings
  /** Why `config.json` is invalid. `settings` then has everything off but the guards. */
  configProblem?: string
  /** Settings that are passed over, because they are for a host that this version does not know. */
  unknownHostKeys?: string[]
}

export function openApp(env: Env, dist: string): App {
  return withCurrentSettings({ ...foldersOf(env), env, dist, now: Date.now })
}

/** For work that outlasts a change of settings: the worker after a model call, or the page. */
export function withCurrentSettings(app: Omit<App, 'settings'>): App {
  const { settings, problem, unknownHosts } = readConfig(app.home)
  return { ...app, settings, configProblem: problem, unknownHostKeys: unknownHosts }
}
