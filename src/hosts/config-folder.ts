import { join } from 'node:path'
import type { HostName } from '../core/conversation/host-name.ts'
import type { Env } from './hook-protocol.ts'

const VARIABLES: Record<HostName, string> = { claude: 'CLAUDE_CONFIG_DIR', codex: 'CODEX_HOME' }

/** Where a host keeps its settings, plugins and transcripts. */
export function configFolder(host: HostName, { env, userHome }: { env: Env; userHome: string }): string {
  return env[VARIABLES[host]] || join(userHome, `.${host}`)
}
