import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { readFields } from '../store/files.ts'
import type { App } from './app.ts'

/** Read at run time, so that a new version number alone changes no bundle. */
export function ownVersion({ dist }: App): string {
  return asText(readFields(join(dist, '..', '.claude-plugin', 'plugin.json'))?.version) ?? 'unknown'
}
