import type { HostName } from '../core/conversation/host-name.ts'
import { claudeHooks } from './claude/hook.ts'
import { codexHooks } from './codex/hook.ts'
import type { HookProtocol } from './hook-protocol.ts'

export const hookProtocols: Record<HostName, HookProtocol> = { claude: claudeHooks, codex: codexHooks }
