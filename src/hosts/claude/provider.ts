import { join } from 'node:path'
import { asFields } from '../../core/json.ts'
import type { Env } from '../../process/run-command.ts'
import { readSettings } from '../common/settings-file.ts'

/** The first variable that is set decides. */
const ADVICE = {
  CLAUDE_CODE_USE_BEDROCK: 'Renew your AWS credentials for Bedrock',
  CLAUDE_CODE_USE_VERTEX: 'Renew your Google Cloud credentials for Vertex',
  CLAUDE_CODE_USE_FOUNDRY: 'Renew your Azure credentials for Foundry',
  ANTHROPIC_BASE_URL: 'Check the key for the gateway that ANTHROPIC_BASE_URL names',
  ANTHROPIC_AUTH_TOKEN: 'Check ANTHROPIC_AUTH_TOKEN',
  ANTHROPIC_API_KEY: 'Check ANTHROPIC_API_KEY',
}

export function howToLogIn(configDir: string, env: Env): string {
  const all = { ...env, ...asFields(readSettings(join(configDir, 'settings.json')).env) }
  const [, advice] =
    Object.entries(ADVICE).find(([name]) => all[name] && !/^(?:0|false)$/.test(String(all[name]))) ?? []
  // The desktop app keeps its sign-in to itself.
  return advice ?? 'Start claude in a terminal and type /login'
}
