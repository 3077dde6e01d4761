import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import type { Finished, RunSettings } from '../../process/run-command.ts'
import { runToSuccess, succeedsUnless } from '../common/plugin-commands.ts'
import { type Installer, PLUGIN_NAME } from '../installer.ts'
import { QUICK_START } from './config.ts'
import { extensionOf } from './extension.ts'
import { openWorkspace, removeWorkspace } from './workspace.ts'

const extensions = (place: RunSettings, ...args: string[]): Promise<Finished> =>
  runToSuccess('gemini', ['extensions', ...args], { ...place, env: { ...place.env, ...QUICK_START } })

/** The list goes to stderr, between any warnings. */
async function listed(place: RunSettings): Promise<Fields[]> {
  const { stdout, stderr } = await extensions(place, 'list', '-o', 'json')
  const [list] = /^\[(?:\]|\r?\n.*?^\])/ms.exec(`${stdout}\n${stderr}`) ?? []
  if (!list) throw new Error('"gemini extensions list -o json" did not print JSON')
  return asList(JSON.parse(list)).map(asFields)
}

const remove = (place: RunSettings): Promise<boolean> =>
  succeedsUnless('not found', extensions(place, 'uninstall', PLUGIN_NAME))

export const geminiInstaller: Installer = {
  oldestTested: '0.72.0',
  marketplace: { ownFolder: extensionOf },
  workspace: openWorkspace,

  async listPlugins(place) {
    return (await listed(place)).map(({ name, version, path, isActive }) => ({
      id: `${name}@${name}`,
      version: asText(version) ?? 'unknown',
      folder: asText(path),
      enabled: isActive !== false,
    }))
  },

  async marketplaceSource(place) {
    const ours = (await listed(place)).find(({ name }) => name === PLUGIN_NAME)
    return asText(asFields(ours?.installMetadata).source)
  },

  async install(place, folder) {
    // Otherwise it would ask about both folders, and trust them for good.
    const trusting = { ...place, env: { ...place.env, GEMINI_CLI_TRUST_WORKSPACE: 'true' } }
    const add = (): Promise<Finished> => extensions(trusting, 'install', folder, '--consent')
    if (await succeedsUnless('already installed', add())) return
    await remove(place)
    await add()
  },

  uninstall: (place, machine) => remove(place).finally(() => removeWorkspace(machine)),

  removalOf: (id) => ['extensions', 'uninstall', id.replace(/@.*/, '')],
}
