import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { App } from '../../src/app/app.ts'
import { defaultSettings } from '../../src/core/settings/settings.ts'
import { createMachine } from './machine.ts'

/** An `App` on a scratch machine, for calling use cases in the test's own process. */
export function createTestApp(overrides: Partial<App> = {}) {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const { home, userHome, env, root } = machine
  const app: App = {
    dataDir: home,
    userHome,
    env,
    dist: join(root, 'dist'),
    now: Date.now,
    runInBackground() {},
    settings: defaultSettings(),
    ...overrides,
  }
  return { app, machine }
}
