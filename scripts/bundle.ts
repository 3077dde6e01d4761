import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { buildBundles, repositoryRoot } from './build-bundles.ts'
import { licenceNotices } from './licence-notices.ts'

const plugin = join(repositoryRoot, 'plugin')
const inputs = await buildBundles(join(plugin, 'dist'))
writeFileSync(join(plugin, 'THIRD-PARTY-NOTICES.txt'), licenceNotices(repositoryRoot, inputs))
writeFileSync(join(plugin, 'LICENSE'), readFileSync(join(repositoryRoot, 'LICENSE')))

for (const folder of ['.claude-plugin', '.codex-plugin', '.cursor-plugin', '.github/plugin']) {
  const file = join(plugin, folder, 'plugin.json')
  const text = readFileSync(file, 'utf8')
  writeFileSync(file, text.replace(/"version": "[^"]*"/, `"version": "${manifest.version}"`))
}
