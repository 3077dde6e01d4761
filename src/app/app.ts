import { messageOf } from '../core/result.ts'
import type { Config } from '../core/settings/config-text.ts'
import { type Settings, settingsWhileInvalid } from '../core/settings/settings.ts'
import { HOST_NAMES } from '../hosts/registry.ts'
import type { Env } from '../process/run-command.ts'
import { readConfig } from '../store/config-file.ts'
import { readGuardAdditions } from '../store/guard-file.ts'
import { isLocked } from '../store/lock.ts'
import { foldersOf } from './folders.ts'

/** `worker` does all that is due, and `index` only brings the index up to date. */
export type WorkerJob = 'worker' | 'index'

/** All that a use case knows about the machine. Tests hand in their own. */
export type App = {
  dataDir: string
  userHome: string
  env: Env
  /** The folder that holds the bundles. */
  dist: string
  now(): number
  /** When a hook has to stop waiting, on the `steadyNow` clock. */
  deadline?: number
  /** Has a job done in the background. Call it through `startWorker`. */
  runInBackground(app: App, job: WorkerJob): void
  settings: Settings
  /** Why `config.json` is invalid. `settings` then has everything off but the guards. */
  configProblem?: string
  /** Settings that are passed over, because they are for a host that this version does not know. */
  unknownHostKeys?: string[]
}

export function openApp(env: Env, dist: string, runInBackground: App['runInBackground']): App {
  return withCurrentSettings({ ...foldersOf(env), env, dist, now: Date.now, runInBackground })
}

/** For work that outlasts a change of settings: the worker after a model call, or the page. */
export function withCurrentSettings(app: Omit<App, 'settings'>): App {
  const { settings, problem, unknownHosts } = withGuardAdditions(
    app.dataDir,
    readConfig(app.dataDir, HOST_NAMES),
  )
  return { ...app, settings, configProblem: problem, unknownHostKeys: unknownHosts }
}

function withGuardAdditions(dataDir: string, config: Config): Config {
  const { guard } = config.settings
  try {
    const { rules, disable } = readGuardAdditions(dataDir)
    const whole = { ...guard, rules: [...guard.rules, ...rules], disable: [...guard.disable, ...disable] }
    return { ...config, settings: { ...config.settings, guard: whole } }
  } catch (cause) {
    return { ...config, settings: settingsWhileInvalid(guard), problem: config.problem ?? messageOf(cause) }
  }
}

/** Starts a job unless it is running. Call it only when there is work to do. */
export function startWorker(app: App, job: WorkerJob = 'worker'): void {
  if (!isLocked(app.dataDir, job)) app.runInBackground(app, job)
}
