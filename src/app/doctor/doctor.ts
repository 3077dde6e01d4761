import { join } from 'node:path'
import { HOST_NAMES, type HostName } from '../../core/conversation/host-name.ts'
import { messageOf, type Result } from '../../core/result.ts'
import { askHookTrust } from '../../hosts/codex/trust.ts'
import type { InstalledPlugin } from '../../hosts/installer.ts'
import { installers } from '../../hosts/installers.ts'
import type { Place } from '../../hosts/processes/run-command.ts'
import type { App } from '../app.ts'
import { hostPlace, presentHosts } from '../install/host-place.ts'
import { ownVersion } from '../version.ts'
import { type Check, check, failure, skipped } from './check.ts'
import { checkConfig, checkIndex, checkPermissions, checkStore, checkUserFiles } from './data-folder.ts'
import { checkHooks } from './hooks.ts'
import { checkJudge, checkLastFault, checkQueue } from './judge.ts'
import { checkClaudeSettings, checkCodexTrust, checkPlugin, checkPredecessor, ourPlugin } from './plugin.ts'
import { checkTranscripts } from './transcripts.ts'
import { checkHostVersion, checkNode } from './versions.ts'

export type Diagnosis = {
  version: string
  platform: string
  /** No check has failed. Warnings do not count. */
  ok: boolean
  checks: Check[]
}

type HostVisit = {
  host: HostName
  place: Place
  plugins: Result<InstalledPlugin[]>
  inUseElsewhere: boolean
  callJudge: boolean
}

/** `cwd` matters because a project's settings can turn a plugin or its hooks off. */
export async function diagnose(
  app: App,
  { cwd, callJudge }: { cwd: string; callJudge: boolean },
): Promise<Diagnosis> {
  const place = hostPlace(app, cwd)
  const ofHosts = await checksOfHosts(app, place, callJudge)
  const answering = ofHosts.flatMap(
    ({ id, status, host }) => (id === 'judge' && status === 'ok' && host) || [],
  )
  const checks: Check[] = [
    await check('node', () => checkNode(place)),
    await check('config', () => checkConfig(app)),
    await check('permissions', () => checkPermissions(app)),
    await check('store', () => checkStore(app)),
    await check('files', () => checkUserFiles(app)),
    await check('index', () => checkIndex(app)),
    await check('queue', () => checkQueue(app, answering)),
    await check('faults', () => checkLastFault(app)),
    ...ofHosts,
  ]
  const ok = checks.every(({ status }) => status !== 'failed')
  return { version: ownVersion(app), platform: `${process.platform} ${process.arch}`, ok, checks }
}

async function checksOfHosts(app: App, place: Place, callJudge: boolean): Promise<Check[]> {
  const present = presentHosts(app)
  if (present.length === 0) {
    const fix = 'Install Claude Code or Codex, or run this in a terminal in which its command works.'
    return [
      await check('hooks', () => checkHooks(app, 'claude', app.dist)),
      { id: 'hosts', ...failure('neither claude nor codex is on the PATH', fix) },
    ]
  }
  const listings = await Promise.all(
    present.map(async (host) => ({ host, plugins: await listPlugins(host, place) })),
  )
  const inUseElsewhere = listings.some(({ plugins }) => plugins.ok && ourPlugin(plugins.value))
  const byHost = HOST_NAMES.map(async (host) => {
    const listing = listings.find((one) => one.host === host)
    const found = listing
      ? await checksOfHost(app, { ...listing, place, inUseElsewhere, callJudge })
      : [{ id: 'version', ...skipped(`${host} is not on the PATH`) }]
    return found.map((one) => ({ host, ...one }))
  })
  return (await Promise.all(byHost)).flat()
}

async function checksOfHost(
  app: App,
  { host, place, plugins, inUseElsewhere, callJudge }: HostVisit,
): Promise<Check[]> {
  const plugin = plugins.ok ? ourPlugin(plugins.value) : undefined
  const trust = host === 'codex' && plugin?.enabled ? await askHookTrust(place) : undefined
  const folder = trust?.ok ? trust.value.folder : plugin?.folder
  // The installed copy is the one that matters, but only this version's hooks are known to the probes.
  const dist = folder && plugin?.version === ownVersion(app) ? join(folder, 'dist') : app.dist

  const checks = [
    await check('version', () => checkHostVersion(host, place)),
    await check('plugin', () => checkPlugin(app, host, plugins, inUseElsewhere)),
  ]
  if (plugins.ok) checks.push(await check('predecessor', () => checkPredecessor(host, plugins.value)))
  if (trust) checks.push(await check('trust', () => checkCodexTrust(trust)))
  if (host === 'claude' && plugin)
    checks.push(await check('settings', () => checkClaudeSettings(app, place.cwd)))
  checks.push(
    await check('hooks', () => checkHooks(app, host, dist)),
    await check('transcripts', () => checkTranscripts(app, host)),
    await check('judge', () =>
      callJudge ? checkJudge(app, host) : skipped('add --judge to make one real call'),
    ),
  )
  return checks
}

async function listPlugins(host: HostName, place: Place): Promise<Result<InstalledPlugin[]>> {
  try {
    return { ok: true, value: await installers[host].listPlugins(place) }
  } catch (cause) {
    return { ok: false, reason: messageOf(cause) }
  }
}
