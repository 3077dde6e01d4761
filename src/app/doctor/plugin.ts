import { type DoctorResult, failure, fine, warning } from '../../core/diagnosis.ts'
import type { Result } from '../../core/result.ts'
import type { Host } from '../../hosts/host.ts'
import { type InstalledPlugin, PLUGIN_ID, PLUGIN_NAME } from '../../hosts/installer.ts'
import type { App } from '../app.ts'
import { otwCommand, ownVersion } from '../installation.ts'
import { isOlder } from './versions.ts'

/** The plugin's first release was called `ownwords`. */
const OUR_NAMES = [PLUGIN_NAME, 'ownwords']

/** An older plugin of our name is the predecessor, which this one replaces. */
const FIRST_VERSION = '0.4.0'

const isOfOurs = ({ id }: InstalledPlugin): boolean => OUR_NAMES.some((name) => id.startsWith(`${name}@`))

/** Under our own id, or from a marketplace that goes by another name. A host lists a plugin once per scope. */
export function ourPlugin(plugins: readonly InstalledPlugin[]): InstalledPlugin | undefined {
  const own = plugins.filter(({ id }) => id === PLUGIN_ID)
  const others = plugins.filter((plugin) => isOfOurs(plugin) && !isOlder(plugin.version, FIRST_VERSION))
  return [...own, ...others].find(({ enabled }) => enabled) ?? own[0]
}

export function checkPlugin(
  app: App,
  host: Host,
  plugins: Result<InstalledPlugin[]>,
  inUseElsewhere: boolean,
): DoctorResult {
  const fix = `Run: ${otwCommand(app)} install --host ${host.name}`
  if (!plugins.ok) return failure(plugins.reason, fix)
  const plugin = ourPlugin(plugins.value)
  // Only a warning if another host has the plugin: the user may want it in just that one.
  if (!plugin) return (inUseElsewhere ? warning : failure)('not installed', fix)
  const { version, enabled, problem } = plugin
  if (isOlder(version, FIRST_VERSION)) {
    return failure(`the predecessor (${version}) is installed, and new config keys switch it off`, fix)
  }
  if (problem) return failure(`${version} does not load: ${problem}`, fix)
  if (!enabled) return failure(`${version} is disabled`, fix)
  const own = ownVersion(app)
  if (version === own) return fine(version)
  const detail = `${version} is installed, and this command is ${own}`
  return warning(detail, isOlder(version, own) ? fix : 'Update this command line.')
}

export function checkPredecessor(host: Host, plugins: readonly InstalledPlugin[]): DoctorResult {
  const inUse = ourPlugin(plugins)?.id
  const other = plugins.find((plugin) => isOfOurs(plugin) && plugin.enabled && plugin.id !== inUse)
  if (!other) return fine('no other copy is installed')
  return failure(
    `${other.id} ${other.version} also runs, so messages are judged and recalled twice`,
    `Run: ${host.command} ${host.installer?.removalOf(other.id).join(' ')}`,
  )
}
