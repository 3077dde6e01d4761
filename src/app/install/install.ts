import { join } from 'node:path'
import { messageOf } from '../../core/result.ts'
import type { Host } from '../../hosts/host.ts'
import { type Installer, PLUGIN_ID } from '../../hosts/installer.ts'
import { findCommand } from '../../process/find-command.ts'
import type { RunSettings } from '../../process/run-command.ts'
import { inScratchFolder } from '../../process/scratch-folder.ts'
import { withStoreLock } from '../../store/lock.ts'
import {
  layOut,
  marketplaceFolder,
  offerTo,
  ownFolderOf,
  pluginCopy,
  readPlugin,
  withdrawFrom,
  writeManifest,
} from '../../store/marketplace.ts'
import { canonicalFolder } from '../../store/project.ts'
import type { App } from '../app.ts'
import { otwCommand, ownVersion } from '../installation.ts'
import { noHostCommand, pluginCommandSettings, presentHosts } from './present-hosts.ts'

export type HostFailure = { host: string; ok: false; reason: string }

type Installable = Host & { installer: Installer }

type RunFor = (host: Installable) => RunSettings

type Replaced = {
  previousVersion?: string
  /** Where the host took the plugin from until now, if that was somewhere else. */
  replacedSource?: string
}

export type HostInstall = Replaced & {
  host: string
  ok: true /** What the user has to do before the host runs the hooks. */
  howToTrust?: string
}

export type Installation = {
  version: string
  hosts: (HostInstall | HostFailure)[]
  hasNode: boolean
  /** A way to run our commands that lasts, also after `npx`. */
  otw: string
}

export type Removal = { host: string; ok: true; wasInstalled: boolean } | HostFailure

/** Installs or updates the plugin in one host, or in all that are present. A failure in one spares the others. */
export async function install(app: App, only?: Host): Promise<Installation> {
  const chosen = chosenHosts(app, only)
  return awayFromProjects(app, async (runFor) => {
    // Before the copy changes, since a host may read the version from there.
    const before = await Promise.all(
      chosen.map((host) => whatIsReplaced(app, host, runFor).catch(() => ({}))),
    )
    await withStoreLock(app, () => stage(app, chosen))
    const hosts = await forEachHost(chosen, async (host, index): Promise<HostInstall> => {
      await host.installer.install(runFor(host), sourceFor(app, host))
      const { trust } = host.installer
      const howToTrust = (await trust?.read(app))?.isComplete ? undefined : trust?.howToGive
      return { host: host.name, ok: true, ...before[index], howToTrust }
    })
    return {
      version: ownVersion(app),
      hosts,
      hasNode: findCommand('node', app.env) !== undefined,
      otw: otwCommand({ ...app, dist: join(pluginCopy(app.dataDir), 'dist') }),
    }
  })
}

/** Removes the plugin however it was installed. Corrections and settings stay. */
export async function uninstall(app: App, only?: Host): Promise<Removal[]> {
  const chosen = chosenHosts(app, only)
  return awayFromProjects(app, (runFor) =>
    forEachHost(chosen, async (host): Promise<Removal> => {
      const wasInstalled = await host.installer.uninstall(runFor(host), app)
      withdrawFrom(app.dataDir, host.name)
      return { host: host.name, ok: true, wasInstalled }
    }),
  )
}

function stage({ dataDir, dist }: App, hosts: readonly Installable[]): void {
  const plugin = readPlugin(join(dist, '..'))
  layOut(pluginCopy(dataDir), plugin)
  for (const { name, installer } of hosts) {
    const { marketplace } = installer
    if ('ownFolder' in marketplace) layOut(ownFolderOf(dataDir, name), marketplace.ownFolder(plugin))
    else writeManifest(dataDir, marketplace)
    offerTo(dataDir, name)
  }
}

const sourceFor = ({ dataDir }: App, { name, installer }: Installable): string =>
  'ownFolder' in installer.marketplace ? ownFolderOf(dataDir, name) : marketplaceFolder(dataDir)

/** Only for the report. A host that cannot list a broken install can still replace it. */
async function whatIsReplaced(app: App, host: Installable, runFor: RunFor): Promise<Replaced> {
  const run = runFor(host)
  const source = await host.installer.marketplaceSource(run).catch(() => undefined)
  const plugins = await host.installer.listPlugins(run).catch(() => [])
  const isElsewhere = source && canonicalFolder(source) !== canonicalFolder(sourceFor(app, host))
  return {
    previousVersion: plugins.find(({ id }) => id === PLUGIN_ID)?.version,
    replacedSource: isElsewhere ? source : undefined,
  }
}

function chosenHosts(app: App, only: Host | undefined): Installable[] {
  const hosts = presentHosts(app).filter(
    (host): host is Installable => host.installer !== undefined && (only ?? host) === host,
  )
  if (hosts.length > 0) return hosts
  const absent = only ? `${only.command} is not` : noHostCommand()
  throw new Error(`${absent} on the PATH; run this in a terminal in which the agent's command works`)
}

/** So that no project's own plugin settings come into it. */
function awayFromProjects<T>(app: App, act: (runFor: RunFor) => Promise<T>): Promise<T> {
  return inScratchFolder((folder) =>
    act(({ installer }) => pluginCommandSettings(app, installer.workspace?.(app) ?? folder)),
  )
}

function forEachHost<T>(
  hosts: readonly Installable[],
  act: (host: Installable, index: number) => Promise<T>,
): Promise<(T | HostFailure)[]> {
  return Promise.all(
    hosts.map((host, index) =>
      act(host, index).catch(
        (cause): HostFailure => ({ host: host.name, ok: false, reason: messageOf(cause) }),
      ),
    ),
  )
}
