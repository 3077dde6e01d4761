import type { HostName } from '../core/conversation/host-name.ts'
import { messageOf } from '../core/result.ts'
import { complaintOf, type Place, runCommand } from './processes/run-command.ts'

/** The name of the plugin and of its marketplace, here and in version 0.3. */
export const PLUGIN_NAME = 'off-the-wall'
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`

export type InstalledPlugin = {
  /** `plugin@marketplace` */
  id: string
  version: string
  enabled: boolean
  /** Where the host runs it from. */
  folder?: string
  /** Why the host cannot load it. */
  problem?: string
}

/** Works only through the host's own commands. Each function throws, with one line for the user, if one fails. */
export type Installer = {
  /** The oldest version that the real-host tests run. */
  oldestTested: string
  /** Where the host keeps its marketplace's manifest, and what we put there. */
  marketplace: { file: string; manifest: object }
  listPlugins(place: Place): Promise<InstalledPlugin[]>
  /** The folder or URL from which the host takes the marketplace of our name. */
  marketplaceSource(place: Place): Promise<string | undefined>
  /** Also updates, enables, and replaces a marketplace of our name from any other source. */
  install(place: Place, marketplaceFolder: string): Promise<void>
  /** False if there was nothing to remove. */
  uninstall(place: Place): Promise<boolean>
  /** The arguments that remove some other plugin. */
  removalOf(id: string): string[]
}

/** What the command printed. Throws unless it succeeded. */
export async function hostOutput(host: HostName, args: readonly string[], place: Place): Promise<string> {
  const run = await runCommand({ ...place, name: host, args })
  if (!run.ok) throw new Error(run.reason)
  if (run.code !== 0) throw new Error(`"${host} ${args.join(' ')}" failed: ${complaintOf(run)}`)
  return run.stdout
}

/** The command's `--json` output. A wrapper script may print lines of its own before it. */
export async function hostJson(host: HostName, args: readonly string[], place: Place): Promise<unknown> {
  const output = await hostOutput(host, [...args, '--json'], place)
  try {
    return JSON.parse(output.slice(output.search(/^(?:\{|\[\s*[{\]])/m)))
  } catch {
    throw new Error(`"${host} ${args.join(' ')} --json" did not print JSON`)
  }
}

/** False if the command failed with this foreseen complaint. Any other failure is thrown on. */
export async function succeedsUnless(complaint: string, command: Promise<string>): Promise<boolean> {
  try {
    await command
    return true
  } catch (cause) {
    if (messageOf(cause).includes(complaint)) return false
    throw cause
  }
}
