import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { App } from './app.ts'

/** How this user runs our command line. Someone who installed only the plugin has no `otw` on the PATH. */
export function otwCommand({ env, dist }: App): string {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter)
  // `npx` puts its cache on the PATH only for as long as it runs.
  const lasting = folders.filter((folder) => folder !== '' && !folder.includes('_npx'))
  return lasting.some((folder) => existsSync(join(folder, 'otw'))) ? 'otw' : `node "${join(dist, 'cli.cjs')}"`
}
