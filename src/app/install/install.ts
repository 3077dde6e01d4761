import { join } from 'node:path'
import type { HostName } from '../../core/conversation/host-name.ts'
import { messageOf } from '../../core/result.ts'
import { PLUGIN_ID } from '../../hosts/installer.ts'
import { installers } from '../../hosts/installers.ts'
import { findCommand } from '../../hosts/processes/find-command.ts'
import type { Place } from '../../hosts/processes/run-command.ts'
import { inScratchFolder } from '../../hosts/processes/scratch-folder.ts'
import { withStoreLock } from '../../store/lock.ts'
import { copyPlugin, marketplaceFolder, offerTo, pluginCopy, withdrawFrom } from '../../store/marketplace.ts'
import { canonicalFolder } from '../../store/project.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../otw-command.ts'
import { ownVersion } from '../version.ts'
import { codexTrust, isFullyTrusted } from './codex-trust.ts'
import { hostPlace, presentHosts } from './host-place.ts'

export type HostFailure = { host: HostName; ok: false; reason: string }

type Replaced = {
  previousVersion?: string
  /** Where the host took the plugin from until now, if that was somewhere else. */
  replacedSource?: string
}

export type HostInstall = Replaced & { host: HostName; ok: true; needsTrust: boolean }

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
  return awayFromProjects(app, async (place) => {
    // Before the copy changes, since Claude Code reads the version from there.
    const before = await Promise.all(chosen.map((host) => whatIsReplaced(app, host, place)))
    await withStoreLock(app, () => {
      copyPlugin(app.home, join(app.dist, '..'))
      for (const host of chosen) offerTo(app.home, host, installers[host].marketplace)
    })
    const hosts = await forEachHost(chosen, async (host, index): Promise<HostInstall> => {
      await installers[host].install(place, marketplaceFolder(app.home))
      const needsTrust = host === 'codex' && !isFullyTrusted(await codexTrust(app))
      return { host, ok: true, ...before[index], needsTrust }
    })
    return {
      version: ownVersion(app),
      hosts,
      hasNode: findCommand('node', app.env) !== undefined,
      otw: otwCommand({ ...app, dist: join(pluginCopy(app.home), 'dist') }),
    }
  })
}

/** Removes the plugin however it was installed. Corrections and settings stay. */
export async function uninstall(app: App, only?: HostName): Promise<Removal[]> {
  const chosen = chosenHosts(app, only)
  return awayFromProjects(app, (place) =>
    forEachHost(chosen, async (host): Promise<Removal> => {
      const wasInstalled = await installers[host].uninstall(place)
      withdrawFrom(app.home, host)
      return { host, ok: true, wasInstalled }
    }),
  )
}

/** Only for the report. A host that cannot list a broken install can still replace it. */
async function whatIsReplaced(app: App, host: HostName, place: Place): Promise<Replaced> {
  const source = await installers[host].marketplaceSource(place).catch(() => undefined)
  const plugins = await installers[host].listPlugins(place).catch(() => [])
  const isElsewhere = source && canonicalFolder(source) !== canonicalFolder(marketplaceFolder(app.home))
  return {
    previousVersion: plugins.find(({ id }) => id === PLUGIN_ID)?.version,
    replacedSource: isElsewhere ? source : undefined,
  }
}

function chosenHosts(app: App, only: HostName | undefined): HostName[] {
  const hosts = presentHosts(app).filter((host) => only === undefined || host === only)
  if (hosts.length > 0) return hosts
  const absent = only ? `${only} is not` : 'neither claude nor codex is'
  throw new Error(`${absent} on the PATH; run this in a terminal in which the agent's command works`)
}

/** So that no project's own plugin settings come into it. */
function awayFromProjects<T>(app: App, act: (place: Place) => Promise<T>): Promise<T> {
  return inScratchFolder((folder) => act(hostPlace(app, folder)))
}

function forEachHost<T>(
  hosts: readonly HostName[],
  act: (host: HostName, index: number) => Promise<T>,
): Promise<(T | HostFailure)[]> {
  return Promise.all(
    hosts.map((host, index) =>
      act(host, index).catch((cause): HostFailure => ({ host, ok: false, reason: messageOf(cause) })),
    ),
  )
}
