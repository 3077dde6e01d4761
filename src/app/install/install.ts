import { join } from 'node:path'
import type { HostName } from '../../core/conversation/host-name.ts'
import { messageOf } from '../../core/result.ts'
import { findCommand } from '../../hosts/find-command.ts'
import { PLUGIN_ID } from '../../hosts/installer.ts'
import { installers } from '../../hosts/installers.ts'
import { inScratchFolder } from '../../hosts/scratch-folder.ts'
import { withStoreLock } from '../../store/lock.ts'
import { copyPlugin, marketplaceFolder, offerTo, pluginCopy, withdrawFrom } from '../../store/marketplace.ts'
import { canonicalFolder } from '../../store/project.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../otw-command.ts'
import { ownVersion } from '../version.ts'
import { codexTrust, isFullyTrusted } from './codex-trust.ts'
import { hostPlace, presentHosts } from './host-place.ts'

export type HostFailure = { host: HostName; ok: false; reason: string }

export type HostInstall = {
  host: HostName
  ok: true
  previousVersion?: string
  /** Where the host took the plugin from until now, if that was somewhere else. */
  replacedSource?: string
  needsTrust: boolean
}

export type Installation = {
  version: string
  hosts: (HostInstall | HostFailure)[]
  hasNode: boolean
  /** A way to run our commands that lasts, also after `npx`. */
  otw: string
}

export type Removal = { host: HostName; ok: true; wasInstalled: boolean } | HostFailure

/** Installs or updates the plugin in one host, or in all that are present. A failure in one spares the other. */
export async function install(app: App, only?: HostName): Promise<Installation> {
  const chosen = chosenHosts(app, only)
  await withStoreLock(app.home, () => {
    copyPlugin(app.home, join(app.dist, '..'))
    for (const host of chosen) offerTo(app.home, host, installers[host].marketplace)
  })
  return {
    version: ownVersion(app),
    hosts: await forEachHost(chosen, (host, folder) => installInto(app, host, folder)),
    hasNode: findCommand('node', app.env) !== undefined,
    otw: otwCommand({ ...app, dist: join(pluginCopy(app.home), 'dist') }),
  }
}

/** Removes the plugin however it was installed. Corrections and settings stay. */
export function uninstall(app: App, only?: HostName): Promise<Removal[]> {
  return forEachHost(chosenHosts(app, only), async (host, folder) => {
    const wasInstalled = await installers[host].uninstall(hostPlace(app, folder))
    withdrawFrom(app.home, host)
    return { host, ok: true as const, wasInstalled }
  })
}

async function installInto(app: App, host: HostName, folder: string): Promise<HostInstall> {
  const installer = installers[host]
  const place = hostPlace(app, folder)
  const marketplace = marketplaceFolder(app.home)
  // Only for the report. A host that cannot list a broken install can still replace it.
  const source = await installer.marketplaceSource(place).catch(() => undefined)
  const plugins = await installer.listPlugins(place).catch(() => [])
  await installer.install(place, marketplace)
  return {
    host,
    ok: true,
    previousVersion: plugins.find(({ id }) => id === PLUGIN_ID)?.version,
    replacedSource: source && canonicalFolder(source) !== canonicalFolder(marketplace) ? source : undefined,
    needsTrust: host === 'codex' && !isFullyTrusted(await codexTrust(app)),
  }
}

function chosenHosts(app: App, only: HostName | undefined): HostName[] {
  const hosts = presentHosts(app).filter((host) => only === undefined || host === only)
  if (hosts.length > 0) return hosts
  const absent = only ? `${only} is not` : 'neither claude nor codex is'
  throw new Error(`${absent} on the PATH; run this in a terminal in which the agent's command works`)
}

/** From an empty folder, so that no project's own plugin settings come into it. */
function forEachHost<T>(
  hosts: readonly HostName[],
  act: (host: HostName, folder: string) => Promise<T>,
): Promise<(T | HostFailure)[]> {
  return inScratchFolder((folder) =>
    Promise.all(
      hosts.map((host) =>
        act(host, folder).catch((cause): HostFailure => ({ host, ok: false, reason: messageOf(cause) })),
      ),
    ),
  )
}
