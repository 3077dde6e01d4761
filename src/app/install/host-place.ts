import { HOST_NAMES, type HostName } from '../../core/conversation/host-name.ts'
import { MINUTE } from '../../core/time.ts'
import { findCommand } from '../../hosts/processes/find-command.ts'
import type { Place } from '../../hosts/processes/run-command.ts'
import type { App } from '../app.ts'

export function presentHosts({ env }: App): HostName[] {
  return HOST_NAMES.filter((host) => findCommand(host, env))
}

/** How the hosts' commands for managing plugins are run. */
export function hostPlace({ env }: App, cwd: string): Place {
  return { env, cwd, timeoutMs: MINUTE }
}
