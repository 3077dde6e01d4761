import manifest from '../../../.agents/plugins/marketplace.json'
import { asFields, asList, asText } from '../../core/json.ts'
import type { RunSettings } from '../../process/run-command.ts'
import { hostJson, hostOutput, succeedsUnless } from '../common/plugin-commands.ts'
import { type Installer, PLUGIN_ID, PLUGIN_NAME } from '../installer.ts'
import { readTrust } from './trust.ts'

const plugin = (place: RunSettings, ...args: string[]): Promise<string> =>
  hostOutput('codex', ['plugin', ...args], place)

export const codexInstaller: Installer = {
  oldestTested: '0.162.1',
  marketplace: { file: '.agents/plugins/marketplace.json', manifest },

  async listPlugins(place) {
    const { installed } = asFields(await hostJson('codex', ['plugin', 'list'], place))
    return asList(installed)
      .map(asFields)
      .map((entry) => ({
        id: asText(entry.pluginId) ?? '',
        version: asText(entry.version) ?? 'unknown',
        enabled: entry.enabled !== false,
      }))
  },

  async marketplaceSource(place) {
    const { marketplaces } = asFields(await hostJson('codex', ['plugin', 'marketplace', 'list'], place))
    const ours = asList(marketplaces)
      .map(asFields)
      .find(({ name }) => name === PLUGIN_NAME)
    return asText(asFields(ours?.marketplaceSource).source) ?? asText(ours?.root)
  },

  async install(place, marketplaceFolder) {
    const add = (): Promise<string> => plugin(place, 'marketplace', 'add', marketplaceFolder)
    if (!(await succeedsUnless('different source', add()))) {
      await plugin(place, 'marketplace', 'remove', PLUGIN_NAME)
      await add()
    }
    // This copies the plugin afresh each time. Trust survives if no byte has changed.
    await plugin(place, 'add', PLUGIN_ID)
  },

  // Without asking for a list first: Codex lists nothing while any marketplace's folder is missing.
  async uninstall(place) {
    await plugin(place, 'remove', PLUGIN_ID)
    return succeedsUnless('not configured', plugin(place, 'marketplace', 'remove', PLUGIN_NAME))
  },

  removalOf: (id) => ['plugin', 'remove', id],
  trust: {
    read: readTrust,
    howToGive:
      'Start codex and trust the hooks, when it asks or under /hooks. Until then it silently skips them.',
  },
}
