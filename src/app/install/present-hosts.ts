import { MINUTE } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS, listHosts } from '../../hosts/registry.ts'
import { findCommand } from '../../process/find-command.ts'
import type { RunSettings } from '../../process/run-command.ts'
import type { App } from '../app.ts'

export function presentHosts({ env }: App): Host[] {
  return HOSTS.filter(({ command }) => findCommand(command, env))
}

/** How the hosts' commands for managing plugins are run. */
export function pluginCommandSettings({ env }: App, cwd: string): RunSettings {
  return { env, cwd, timeoutMs: MINUTE }
}

/** The start of a sentence that goes on with "on the PATH". */
export const noHostCommand = (): string => `none of ${listHosts('command', 'and')} is`
