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
  /** `plugin@marketplace`, also on a host that has no marketplaces. */
  id: string
  version: string
  enabled: boolean
  /** Where the host runs it from. */
  folder?: string
  /** Why the host cannot load it. */
  problem?: string
}

/** Contents by relative path, with forward slashes. */
export type Files = Record<string, Buffer | string>

/** Works only through the host's own commands. Each function throws, with one line for the user, if one fails. */
export type Installer = {
  /** The oldest version that the real-host tests run. */
  oldestTested: string
  /** A manifest of its own beside the copy of the plugin that hosts share, or a whole folder made from the plugin. */
  marketplace: { file: string; manifest: object } | { ownFolder(plugin: Files): Files }
  /** Where an install runs its commands, if a temporary folder will not do. */
  workspace?(machine: Machine): string
  listPlugins(run: RunSettings): Promise<InstalledPlugin[]>
  /** The folder or URL from which the host takes the marketplace of our name. */
  marketplaceSource(run: RunSettings): Promise<string | undefined>
  /** Also updates, enables, and replaces a marketplace of our name from any other source. */
  install(run: RunSettings, marketplaceFolder: string): Promise<void>
  /** False if there was nothing to remove. */
  uninstall(run: RunSettings, machine: Machine): Promise<boolean>
  /** The arguments that remove some other plugin. */
  removalOf(id: string): string[]
  trust?: {
    /** Undefined where the host has never been used. Never throws. */
    read(machine: Machine): Promise<Trust | undefined>
    howToGive: string
  }
}
