import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'smol-toml'
import type { Fields } from '../../core/json.ts'
import type { Machine } from '../host.ts'

export const configDir = ({ env, userHome }: Machine): string => env.CODEX_HOME || join(userHome, '.codex')

/** Undefined if there is none, or it is not TOML. */
export function readCodexConfig(codexHome: string): Fields | undefined {
  try {
    return parse(readFileSync(join(codexHome, 'config.toml'), 'utf8').trim())
  } catch {
    return undefined
  }
}
