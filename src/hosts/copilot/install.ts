import { rmSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../../../.claude-plugin/marketplace.json'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import type { RunSettings } from '../../process/run-command.ts'
import { hostJson, hostOutput, succeedsUnless } from '../common/plugin-commands.ts'
import { type Files, type Installer, PLUGIN_ID, PLUGIN_NAME } from '../installer.ts'
import { configDir } from './config.ts'

const plugin = (place: RunSettings, ...args: string[]): Promise<string> =>
  hostOutput('copilot', ['plugin', ...args], place)

async function listed(place: RunSettings, ...args: string[]): Promise<Fields[]> {
  return asList(await hostJson('copilot', ['plugin', ...args], place)).map(asFields)
}

const removeMarketplace = (place: RunSettings): Promise<boolean> =>
  succeedsUnless('not registered', plugin(place, 'marketplace', 'remove', PLUGIN_NAME, '--force'))

/**
 * Copilot CLI runs a local plugin in place, and without our hooks file for it would load Claude Code's and
 * deny every call. Version 0.4 deletes that file from the shared copy when it installs, so this host gets a
 * copy of its own.
 */
function ownFolder(files: Files): Files {
  const inPlugin = Object.entries(files).map(([path, content]) => [`plugin/${path}`, content])
  return {
    '.claude-plugin/marketplace.json': `${JSON.stringify(manifest, null, 2)}\n`,
    ...Object.fromEntries(inPlugin),
  }
}

export const copilotInstaller: Installer = {
  oldestTested: '1.0.102',
  marketplace: { ownFolder },

  async listPlugins(place) {
    return (await listed(place, 'list')).map(
      ({ name, marketplace, version, enabled, source, installedFrom }) => ({
        id: `${name}@${marketplace}`,
        version: asText(version) ?? 'unknown',
        enabled: enabled !== false,
        folder:
          source === 'live' && asText(installedFrom) ? join(String(installedFrom), 'plugin') : undefined,
      }),
    )
  },

  async marketplaceSource(place) {
    const ours = (await listed(place, 'marketplace', 'list')).find(({ name }) => name === PLUGIN_NAME)
    // It reads "Local: FOLDER" or "URL: ADDRESS".
    return asText(ours?.source)?.replace(/^\w+: /, '')
  },

  async install(place, folder) {
    const add = (): Promise<string> => plugin(place, 'marketplace', 'add', folder)
    if (!(await succeedsUnless('already registered', add()))) {
      await removeMarketplace(place)
      await add()
    }
    await plugin(place, 'install', PLUGIN_ID)
  },

  async uninstall(place, machine) {
    const wasInstalled = await removeMarketplace(place)
    // The entry of a plugin that ran in place outlasts its marketplace.
    await succeedsUnless(
      'not set',
      hostOutput('copilot', ['config', '--rm', `enabledPlugins.${PLUGIN_ID}`], place),
    )
    // It makes this folder for every plugin. We keep nothing there.
    rmSync(join(configDir(machine), 'plugin-data', PLUGIN_NAME), { recursive: true, force: true })
    return wasInstalled
  },

  removalOf: (id) => ['plugin', 'uninstall', id],
}
