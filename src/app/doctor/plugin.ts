import type { HostName } from '../../core/conversation/host-name.ts'
import type { Result } from '../../core/result.ts'
import { fileDisablingHooks } from '../../hosts/claude/hook-switch.ts'
import type { HookTrust } from '../../hosts/codex/trust.ts'
import { configFolder } from '../../hosts/config-folder.ts'
import { type InstalledPlugin, PLUGIN_ID, PLUGIN_NAME } from '../../hosts/installer.ts'
import { installers } from '../../hosts/installers.ts'
import type { App } from '../app.ts'
import { describeTrust, isFullyTrusted } from '../install/codex-trust.ts'
import { otwCommand } from '../otw-command.ts'
import { ownVersion } from '../version.ts'
import { type Finding, failure, fine, warning } from './check.ts'
import { isOlder } from './versions.ts'

/** Its first release was called `ownwords`. */
const OUR_NAMES = [PLUGIN_NAME, 'ownwords']

/** Anything older is the tool that this one replaces. */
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
  host: HostName,
  plugins: Result<InstalledPlugin[]>,
  inUseElsewhere: boolean,
): Finding {
  const fix = `Run: ${otwCommand(app)} install --host ${host}`
  if (!plugins.ok) return failure(plugins.reason, fix)
  const plugin = ourPlugin(plugins.value)
  // Using it in one host only is a fair choice.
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

export function checkPredecessor(host: HostName, plugins: readonly InstalledPlugin[]): Finding {
  const inUse = ourPlugin(plugins)?.id
  const other = plugins.find((plugin) => isOfOurs(plugin) && plugin.enabled && plugin.id !== inUse)
  if (!other) return fine('no other copy is installed')
  return failure(
    `${other.id} ${other.version} also runs, so messages are judged and recalled twice`,
    `Run: ${host} ${installers[host].removalOf(other.id).join(' ')}`,
  )
}

export function checkCodexTrust(trust: Result<HookTrust>): Finding {
  if (!trust.ok) return failure(trust.reason, 'Check that codex starts, and look under /hooks there.')
  const detail = describeTrust(trust.value)
  if (isFullyTrusted(trust.value)) return fine(detail)
  if (trust.value.total === 0) return failure(detail, 'Run: codex features enable hooks')
  return failure(detail, 'Start codex, open /hooks, and trust and switch on each hook of off-the-wall.')
}

export function checkClaudeSettings(app: App, project: string): Finding {
  const file = fileDisablingHooks(configFolder('claude', app), project)
  return file
    ? failure('every hook is switched off', `Remove "disableAllHooks" from ${file}`)
    : fine('hooks are allowed')
}
