import { existsSync } from 'node:fs'
import { SECOND } from '../../core/time.ts'
import { askHookTrust, countTrustRecords, type HookTrust } from '../../hosts/codex/trust.ts'
import { configFolder } from '../../hosts/config-folder.ts'
import type { App } from '../app.ts'

/** `recorded` counts entries in Codex's config, which may be stale. It stands in when Codex does not answer. */
export type CodexTrust = HookTrust | { recorded: number }

/** How many of our hooks Codex trusts. Undefined where Codex has never been used. Never throws. */
export async function codexTrust(app: App): Promise<CodexTrust | undefined> {
  const codexHome = configFolder('codex', app)
  if (!existsSync(codexHome)) return undefined
  const asked = await askHookTrust({ env: app.env, cwd: codexHome, timeoutMs: 20 * SECOND })
  if (asked.ok) {
    const { folder: _, ...trust } = asked.value
    return trust
  }
  const recorded = countTrustRecords(codexHome)
  return recorded === undefined ? undefined : { recorded }
}

export function describeTrust(trust: CodexTrust): string {
  if ('recorded' in trust)
    return `${trust.recorded} trusted at some time, says config.toml; Codex could not be asked`
  const { total, trusted, modified, disabled } = trust
  if (total === 0) return 'Codex lists no hook of ours'
  const changed = modified > 0 ? `; ${modified} lost trust when the plugin changed` : ''
  return `${trusted} of ${total} hooks trusted${changed}${disabled > 0 ? `; ${disabled} switched off` : ''}`
}

export function isFullyTrusted(trust: CodexTrust | undefined): boolean {
  return (
    trust !== undefined &&
    'total' in trust &&
    trust.total > 0 &&
    trust.trusted === trust.total &&
    trust.disabled === 0
  )
}
