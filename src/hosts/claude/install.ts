import manifest from '../../../.claude-plugin/marketplace.json'
import { asFields, asList, asText, asTexts, type Fields } from '../../core/json.ts'
import type { RunSettings } from '../../process/run-command.ts'
import { hostJson, hostOutput, succeedsUnless } from '../common/plugin-commands.ts'
import { type Installer, PLUGIN_ID, PLUGIN_NAME } from '../installer.ts'

const plugin = (place: RunSettings, ...args: string[]): Promise<string> =>
  hostOutput('claude', ['plugin', ...args], place)

async function listed(place: RunSettings, ...args: string[]): Promise<Fields[]> {
  return asList(await hostJson('claude', ['plugin', ...args], place)).map(asFields)
}

export const claudeInstaller: Installer = {
  oldestTested: '2.1.150',
  marketplace: { file: '.claude-plugin/marketplace.json', manifest },

  async listPlugins(place) {
    return (await listed(place, 'list')).map((entry) => ({
      id: asText(entry.id) ?? '',
      // A plugin from a local marketplace runs from there, not from the cache.
      version: asText(entry.folderVersion) ?? asText(entry.version) ?? 'unknown',
      folder: asText(entry.readFromFolder) ?? asText(entry.installPath),
      enabled: entry.enabled !== false,
      problem: asTexts(entry.errors)[0],
    }))
  },

  async marketplaceSource(place) {
    const marketplaces = await listed(place, 'marketplace', 'list')
    const { path, url, repo } = marketplaces.find(({ name }) => name === PLUGIN_NAME) ?? {}
    return asText(url) ?? asText(repo) ?? asText(path)
  },

  async install(place, marketplaceFolder) {
    // This also points a marketplace of the same name at the new source.
    await plugin(place, 'marketplace', 'add', marketplaceFolder)
    await plugin(place, 'install', PLUGIN_ID)
    // `install` leaves an installed version as it is.
    await plugin(place, 'update', PLUGIN_ID)
  },

  // The marketplace takes its plugins with it.
  uninstall: (place) => succeedsUnless('not found', plugin(place, 'marketplace', 'remove', PLUGIN_NAME)),

  removalOf: (id) => ['plugin', 'uninstall', id],
}
