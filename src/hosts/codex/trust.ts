import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'smol-toml'
import { asFields, asList, asText } from '../../core/json.ts'
import type { Result } from '../../core/result.ts'
import { PLUGIN_NAME } from '../installer.ts'
import type { Place } from '../processes/run-command.ts'
import { askAppServer } from './app-server.ts'

export type HookTrust = {
  total: number
  trusted: number
  /** Trusted once, but the plugin's files have changed since. */
  modified: number
  /** Turned off under /hooks, whether trusted or not. */
  disabled: number
}

const isOurs = (key: unknown): boolean => asText(key)?.startsWith(`${PLUGIN_NAME}@`) === true

/** What Codex itself says of our hooks, and the plugin folder in which it found them. */
export async function askHookTrust(place: Place): Promise<Result<HookTrust & { folder?: string }>> {
  const answer = await askAppServer(place, 'hooks/list', { cwds: [place.cwd] })
  if (!answer.ok) return answer
  const hooks = asList(asFields(asList(answer.value.data)[0]).hooks)
    .map(asFields)
    .filter(({ key }) => isOurs(key))
  const withStatus = (...wanted: unknown[]): number =>
    hooks.filter(({ trustStatus }) => wanted.includes(trustStatus)).length
  const hooksFile = asText(hooks[0]?.sourcePath)
  return {
    ok: true,
    value: {
      total: hooks.length,
      trusted: withStatus('trusted', 'managed'),
      modified: withStatus('modified'),
      disabled: hooks.filter(({ enabled }) => enabled === false).length,
      folder: hooksFile && dirname(dirname(hooksFile)),
    },
  }
}

/** An upper bound for when Codex cannot be asked: the records outlive updates and removal. */
export function countTrustRecords(codexHome: string): number | undefined {
  try {
    const config = parse(readFileSync(join(codexHome, 'config.toml'), 'utf8').trim())
    const records = Object.entries(asFields(asFields(config.hooks).state))
    return records.filter(([key, record]) => isOurs(key) && asFields(record).trusted_hash).length
  } catch {
    return undefined
  }
}
