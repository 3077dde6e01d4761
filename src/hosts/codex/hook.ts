import { changesInPatch } from '../../core/conversation/action.ts'
import { asFields, asText } from '../../core/json.ts'
import { type HookProtocol, readCommonFields } from '../hook-protocol.ts'
import { senderInTranscript } from './sender.ts'

/** Codex calls its shell tool `Bash` everywhere. */
const DIALECT = process.platform === 'win32' ? 'powershell' : 'posix'

export const codexHooks: HookProtocol = {
  readEvent: (payload) => ({ ...readCommonFields(payload), turn: asText(payload.turn_id) }),

  readSender(payload) {
    if (payload.agent_id) return 'machine'
    const transcript = asText(payload.transcript_path)
    return transcript ? senderInTranscript(transcript, asText(payload.turn_id)) : 'unknown'
  },

  readAction(payload) {
    const name = asText(payload.tool_name) ?? ''
    const input = asFields(payload.tool_input)
    const command = asText(input.command)
    if (name === 'Bash' && command) return { kind: 'shell', command, dialect: DIALECT }
    if (name === 'apply_patch' && command) return { kind: 'edit', changes: changesInPatch(command) }
    if (!name.endsWith('spawn_agent')) return undefined
    const agentType = asText(input.agent_type) ?? 'default'
    return {
      kind: 'spawn',
      generalPurpose:
        agentType === 'default' && input.fork_context !== true && (input.fork_turns ?? 'none') === 'none',
      model: asText(input.model),
      task: asText(input.message) ?? asText(input.task_name) ?? '',
      title: asText(input.task_name),
    }
  },

  readStop: (payload) => ({
    message: asText(payload.last_assistant_message) ?? '',
    continued: payload.stop_hook_active === true,
    backgroundWork: false,
    scheduledPrompts: [],
  }),

  // Refusing a command ends the turn, and the reason comes as an ordinary prompt.
  signsOfUnseenWords: [],
}
