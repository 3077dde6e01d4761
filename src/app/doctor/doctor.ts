import { join } from 'node:path'
import { check, type DoctorCheck, type DoctorResult, failure, skipped } from '../../core/diagnosis.ts'
import { messageOf, type Result } from '../../core/result.ts'
import type { Host } from '../../hosts/host.ts'
import type { InstalledPlugin } from '../../hosts/installer.ts'
import { HOSTS, listHosts } from '../../hosts/registry.ts'
import type { RunSettings } from '../../process/run-command.ts'
import type { App } from '../app.ts'
import { noHostCommand, pluginCommandSettings, presentHosts } from '../install/present-hosts.ts'
import { ownVersion } from '../installation.ts'
import { checkConfig, checkIndex, checkPermissions, checkStore, checkUserFiles } from './data-folder.ts'
import { checkHooks } from './hooks.ts'
import { checkJudge, checkLastFault, checkQueue } from './judge.ts'
import { checkPlugin, checkPredecessor, ourPlugin } from './plugin.ts'
import { checkInstructions } from './project.ts'
import { checkPrompts } from './prompts.ts'
import { checkTranscripts } from './transcripts.ts'
import { checkHostVersion, checkNode } from './versions.ts'

export type Diagnosis = {
  version: string
  platform: string
  /** No check has failed. Warnings do not count. */
  ok: boolean
  checks: DoctorCheck[]
}

type HostFacts = {
  host: Host
  settings: RunSettings
  plugins: Result<InstalledPlugin[]>
  inUseElsewhere: boolean
  callJudge: boolean
}

/** `cwd` matters because a project's settings can turn a plugin or its hooks off. */
export async function diagnose(
  app: App,
  { cwd, callJudge }: { cwd: string; callJudge: boolean },
): Promise<Diagnosis> {
  const settings = pluginCommandSettings(app, cwd)
  const ofHosts = await checksOfHosts(app, settings, callJudge)
  const checks: DoctorCheck[] = [
    await check('node', () => checkNode(settings)),
    await check('config', () => checkConfig(app)),
    await check('permissions', () => checkPermissions(app)),
    await check('store', () => checkStore(app)),
    await check('files', () => checkUserFiles(app)),
    await check('index', () => checkIndex(app)),
    await check('queue', () => checkQueue(app)),
    await check('instructions', () => checkInstructions(cwd)),
    await check('faults', () => checkLastFault(app)),
    ...ofHosts,
  ]
  const ok = checks.every(({ status }) => status !== 'failed')
  return { version: ownVersion(app), platform: `${process.platform} ${process.arch}`, ok, checks }
}

async function checksOfHosts(app: App, settings: RunSettings, callJudge: boolean): Promise<DoctorCheck[]> {
  const present = presentHosts(app)
  if (present.length === 0) {
    const fix = `Install ${listHosts('title', 'or')}, or run this in a terminal in which its command works.`
    return [
      await check('hooks', () => checkHooks(app, HOSTS[0], app.dist)),
      { id: 'hosts', ...failure(`${noHostCommand()} on the PATH`, fix) },
      ...HOSTS.flatMap((host) => promptsOfAbsent(app, host)),
    ]
  }
  const listings = await Promise.all(
    present.map(async (host) => ({ host, plugins: await listPlugins(host, settings) })),
  )
  const inUseElsewhere = listings.some(({ plugins }) => plugins.ok && ourPlugin(plugins.value))
  const byHost = HOSTS.map(async (host) => {
    const listing = listings.find((one) => one.host === host)
    const found = listing
      ? await checksOfHost(app, { ...listing, settings, inUseElsewhere, callJudge })
      : [{ id: 'version', ...skipped(`${host.command} is not on the PATH`) }, ...promptsOfAbsent(app, host)]
    return found.map((one) => ({ host: host.name, ...one }))
  })
  return (await Promise.all(byHost)).flat()
}

async function checksOfHost(
  app: App,
  { host, settings, plugins, inUseElsewhere, callJudge }: HostFacts,
): Promise<DoctorCheck[]> {
  const plugin = plugins.ok ? ourPlugin(plugins.value) : undefined
  const own = plugin?.enabled ? await host.diagnose?.(app, settings) : undefined
  const folder = own?.folder ?? plugin?.folder
  // The installed copy is the one that matters, but only this version's hooks are known to the probes.
  const dist = folder && plugin?.version === ownVersion(app) ? join(folder, 'dist') : app.dist

  const ifItHas = (part: unknown, look: () => DoctorResult | Promise<DoctorResult>) => () =>
    part ? look() : skipped('not on this host')
  const checkCall = (): DoctorResult | Promise<DoctorResult> =>
    callJudge ? checkJudge(app, host) : skipped('add --judge to make one real call')
  return [
    await check('version', () => checkHostVersion(host, settings)),
    await check(
      'plugin',
      ifItHas(host.installer, () => checkPlugin(app, host, plugins, inUseElsewhere)),
    ),
    ...(plugins.ok ? [await check('predecessor', () => checkPredecessor(host, plugins.value))] : []),
    ...Object.entries(own?.checks ?? {}).map(([id, result]) => ({ id, ...result })),
    await check('hooks', () => checkHooks(app, host, dist)),
    await check('prompts', () => checkPrompts(app, host)),
    await check(
      'transcripts',
      ifItHas(host.transcript, () => checkTranscripts(app, host)),
    ),
    await check('judge', ifItHas(host.model, checkCall)),
  ]
}

/** A desktop app runs our hooks, though its command is nowhere to be found. */
function promptsOfAbsent(app: App, host: Host): DoctorCheck[] {
  const result = checkPrompts(app, host)
  return result.status === 'skipped' ? [] : [{ id: 'prompts', host: host.name, ...result }]
}

async function listPlugins(host: Host, settings: RunSettings): Promise<Result<InstalledPlugin[]>> {
  try {
    return { ok: true, value: await (host.installer?.listPlugins(settings) ?? []) }
  } catch (cause) {
    return { ok: false, reason: messageOf(cause) }
  }
}
