import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { dataFile } from './data-files.ts'
import { listFolder, removeFile, unlessMissing } from './files.ts'
import { createOnce, replaceFile } from './write-file.ts'

/*
 * The hosts go on reading a local marketplace after the install, so it cannot be the package itself:
 * `npx` empties its cache, and a clone moves or changes branch.
 */

const USED_BY = 'used-by-'

export const marketplaceFolder = (dataDir: string): string => dataFile(dataDir, 'marketplace')
export const pluginCopy = (dataDir: string): string => join(marketplaceFolder(dataDir), 'plugin')

/** For a host that cannot share the plugin's copy. */
export const ownFolderOf = (dataDir: string, host: string): string => join(marketplaceFolder(dataDir), host)

/** Contents by relative path, with forward slashes. */
type Files = Record<string, Buffer | string>

export function readPlugin(plugin: string): Files {
  return Object.fromEntries(filesIn(plugin).map((file) => [file, readFileSync(join(plugin, file))]))
}

/** Makes `folder` hold just these, file by file, so that a running session never finds a hook missing. */
export function layOut(folder: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) replaceFile(join(folder, file), content)
  for (const file of filesIn(folder)) if (!(file in files)) removeFile(join(folder, file))
}

export function writeManifest(dataDir: string, { file, manifest }: { file: string; manifest: object }): void {
  replaceFile(join(marketplaceFolder(dataDir), file), `${JSON.stringify(manifest, null, 2)}\n`)
}

export function offerTo(dataDir: string, host: string): void {
  createOnce(join(marketplaceFolder(dataDir), USED_BY + host))
}

/** The folder goes with its last host. A host may list no plugin at all while one of its marketplaces is missing. */
export function withdrawFrom(dataDir: string, host: string): void {
  const folder = marketplaceFolder(dataDir)
  if (!listFolder(folder).includes(USED_BY + host)) return
  removeFile(join(folder, USED_BY + host))
  const isUsed = listFolder(folder).some((name) => name.startsWith(USED_BY))
  rmSync(isUsed ? ownFolderOf(dataDir, host) : folder, { recursive: true, force: true, maxRetries: 5 })
}

/** Leaves out the hidden files that a host or a file manager adds, which can cost a host's trust. */
function filesIn(root: string, folder = ''): string[] {
  const entries = unlessMissing(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []
  return entries
    .filter(({ name }) => !name.startsWith('.') || name.endsWith('-plugin') || name === '.github')
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(root, `${folder}${entry.name}/`) : folder + entry.name,
    )
}
