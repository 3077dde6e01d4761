import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { buildBundles, repositoryRoot } from './build-bundles.ts'

export type StagedPackage = { root: string; remove(): void }

/** Lays out what `npm pack` would ship in a temporary folder, with bundles built from the source. */
export async function stagePackage(): Promise<StagedPackage> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'otw-package-')))
  for (const name of [...manifest.files, 'package.json']) {
    const source = join(repositoryRoot, name)
    if (existsSync(source)) cpSync(source, join(root, name), { recursive: true })
  }
  await buildBundles(join(root, 'plugin', 'dist'))
  return { root, remove: () => rmSync(root, { recursive: true, force: true }) }
}
