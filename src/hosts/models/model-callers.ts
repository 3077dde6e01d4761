import type { HostName } from '../../core/conversation/host-name.ts'
import { callClaude } from '../claude/judge.ts'
import { callCodex } from '../codex/judge.ts'
import type { CallModel } from './model-call.ts'

export const modelCallers: Record<HostName, CallModel> = { claude: callClaude, codex: callCodex }
