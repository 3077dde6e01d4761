import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { asText } from '../core/json.ts'
import { PLUGIN_MANIFEST } from '../hosts/installer.ts'
import { readFields, unlessMissing } from '../store/files.ts'
import type { App } from './app.ts'

/** Read at run time, so that a new version number alone changes no bundle. */
export function ownVersion({ dist }: App): string {
  return asText(readFields(join(dist, '..', PLUGIN_MANIFEST))?.version) ?? 'unknown'
}

/** How this user runs our command line. Someone who installed only the plugin has no `otw` on the PATH. */
export function otwCommand({ env, dist }: App): string {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter)
  // `npx` puts its cache on the PATH only for as long as it runs.
  const lasting = folders.filter((folder) => folder !== '' && !folder.includes('_npx'))
  return lasting.some((folder) => existsSync(join(folder, 'otw'))) ? 'otw' : `node "${join(dist, 'cli.cjs')}"`
}

/** A page is one HTML file that holds its own script and style. */
export function readWebPage({ dist }: App, name: 'page' | 'demo'): string {
  const file = join(dist, `${name}.html`)
  const html = unlessMissing(() => readFileSync(file, 'utf8'))
  if (html === undefined) throw new Error(`${file} is missing; install Off the Wall again`)
  return html
}
