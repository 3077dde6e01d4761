import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { type DoctorResult, failure, fine } from '../../core/diagnosis.ts'
import { asFields, asList, asText } from '../../core/json.ts'
import type { Result } from '../../core/result.ts'
import { SECOND } from '../../core/time.ts'
import type { RunSettings } from '../../process/run-command.ts'
import type { Machine } from '../host.ts'
import { PLUGIN_NAME, type Trust } from '../installer.ts'
import { askAppServer } from './app-server.ts'
import { configDir, readCodexConfig } from './config.ts'

type HookTrust = {
  total: number
  trusted: number
  /** Trusted once, but the plugin's files have changed since. */
  modified: number
  /** Turned off under /hooks, whether trusted or not. */
  disabled: number
}

const isOurs = (key: unknown): boolean => asText(key)?.startsWith(`${PLUGIN_NAME}@`) === true

export async function readTrust(machine: Machine): Promise<Trust | undefined> {
  const codexHome = configDir(machine)
  if (!existsSync(codexHome)) return undefined
  const asked = await askHookTrust({ env: machine.env, cwd: codexHome, timeoutMs: 20 * SECOND })
  if (asked.ok) return trustOf(asked.value)
  const recorded = countTrustRecords(codexHome)
  if (recorded === undefined) return undefined
  const summary = `${recorded} trusted at some time, says config.toml; Codex could not be asked`
  return { counts: { recorded }, summary, isComplete: false }
}

export async function diagnoseTrust(
  run: RunSettings,
): Promise<{ checks: { trust: DoctorResult }; folder?: string }> {
  const asked = await askHookTrust(run)
  if (!asked.ok)
    return {
      checks: { trust: failure(asked.reason, 'Check that codex starts, and look under /hooks there.') },
    }
  const { summary, isComplete } = trustOf(asked.value)
  const fix =
    asked.value.total === 0
      ? 'Run: codex features enable hooks'
      : 'Start codex, open /hooks, and trust and switch on each hook of off-the-wall.'
  return { checks: { trust: isComplete ? fine(summary) : failure(summary, fix) }, folder: asked.value.folder }
}

function trustOf({ total, trusted, modified, disabled }: HookTrust): Trust {
  const changed = modified > 0 ? `; ${modified} lost trust when the plugin changed` : ''
  const off = disabled > 0 ? `; ${disabled} switched off` : ''
  return {
    counts: { total, trusted, modified, disabled },
    summary:
      total === 0 ? 'Codex lists no hook of ours' : `${trusted} of ${total} hooks trusted${changed}${off}`,
    isComplete: total > 0 && trusted === total && disabled === 0,
  }
}

/** What Codex itself says of our hooks, and the plugin folder in which it found them. */
export async function askHookTrust(place: RunSettings): Promise<Result<HookTrust & { folder?: string }>> {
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
  const config = readCodexConfig(codexHome)
  const records = Object.entries(asFields(asFields(config?.hooks).state))
  return config && records.filter(([key, record]) => isOurs(key) && asFields(record).trusted_hash).length
}
