import type { RunSettings } from '../process/run-command.ts'
import type { Machine } from './host.ts'

/** The name of the plugin and of its marketplace, here and in version 0.3. */
export const PLUGIN_NAME = 'off-the-wall'
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`

/** In the plugin's folder. Every host's manifest gives the same version. */
export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json'

/** What a host that runs hooks only once the user has trusted them says of ours. */
export type Trust = {
  /** The counts, for `otw status --json`. */
  counts: Record<string, number>
  summary: string
  isComplete: boolean
}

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
  listPlugins(run: RunSettings): Promise<InstalledPlugin[]>
  /** The folder or URL from which the host takes the marketplace of our name. */
  marketplaceSource(run: RunSettings): Promise<string | undefined>
  /** Also updates, enables, and replaces a marketplace of our name from any other source. */
  install(run: RunSettings, marketplaceFolder: string): Promise<void>
  /** False if there was nothing to remove. */
  uninstall(run: RunSettings): Promise<boolean>
  /** The arguments that remove some other plugin. */
  removalOf(id: string): string[]
  trust?: {
    /** Undefined where the host has never been used. Never throws. */
    read(machine: Machine): Promise<Trust | undefined>
    howToGive: string
  }
}
