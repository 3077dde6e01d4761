import { statSync } from 'node:fs'
import { join } from 'node:path'
import { asFields, asText, type Fields } from '../../core/json.ts'
import { DAY } from '../../core/time.ts'
import { namesIn } from '../common/folders.ts'
import { readSettings } from '../common/settings-file.ts'
import { lastRecord } from '../common/transcripts/transcript-bytes.ts'
import type { Machine } from '../host.ts'
import { configDir, SESSIONS, transcriptOf } from './config.ts'

/*
 * The host hides the COPILOT_PROVIDER variables from hooks. A call that the worker made without them
 * would take words that were said to the user's own provider, perhaps a local one, to GitHub.
 */

const MOST_SESSIONS = 20
const SEARCHED_BYTES = 256 * 1024

/** Undefined unless the user runs it on a provider of their own. Empty if the environment names the model. */
export function ownProviderModel(machine: Machine): string | undefined {
  const { COPILOT_PROVIDER_BASE_URL: provider, COPILOT_MODEL: named, COPILOT_CLI: isHidden } = machine.env
  if (provider) return ''
  const calls = latestCalls(machine)
  const own = calls.find(({ isByok }) => isByok === true)
  if (own) return named ? '' : (asText(own.modelDisplayName) ?? '')
  // At a session's first prompt there is no call to tell by yet.
  if (named)
    return isHidden && named !== 'auto' && !calls.some(({ model }) => model === named) ? '' : undefined
  const chosen = asText(readSettings(join(configDir(machine), 'settings.json')).model)
  return chosen?.includes('/') ? chosen : undefined
}

/** The last model call of the latest session, and of those in the day before it. */
function latestCalls(machine: Machine): Fields[] {
  try {
    const sessions = namesIn(join(configDir(machine), SESSIONS))
      .filter((name) => !name.startsWith('.'))
      .map((name) => transcriptOf(machine, name))
      .map((file) => ({ file, at: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.at - a.at)
    const isCall = (line: Buffer): boolean => line.subarray(0, 48).includes('"session.usage_record"')
    const calls = sessions.slice(0, MOST_SESSIONS).flatMap(({ file, at }) => {
      const record = lastRecord(file, isCall, SEARCHED_BYTES)
      return record ? { at, usage: asFields(asFields(record.data).usage) } : []
    })
    return calls.filter(({ at }) => (calls[0]?.at ?? 0) - at < DAY).map(({ usage }) => usage)
  } catch {
    return []
  }
}

export function howToLogIn(machine: Machine): string {
  if (ownProviderModel(machine) === undefined) return 'Log in with "copilot login"'
  return machine.env.COPILOT_PROVIDER_BASE_URL
    ? 'Check the key for the provider that COPILOT_PROVIDER_BASE_URL names'
    : `Check the provider in ${join(configDir(machine), 'providers.json')}; hooks cannot see one that only variables name`
}
