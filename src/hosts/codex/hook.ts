import { type Action, changesInPatch } from '../../core/conversation/action.ts'
import { asFields, asText, type Fields } from '../../core/json.ts'
import { readOrigin, readSessionStart } from '../common/wire-format.ts'
import type { Attribution, EventOrigin, HookCall, HostEvent } from '../host.ts'
import { attributeInTranscript } from './sender.ts'

/** Codex calls its shell tool `Bash` everywhere. */
const DIALECT = process.platform === 'win32' ? 'powershell' : 'posix'

export function readEvent(call: HookCall): HostEvent | undefined {
  const { hook, payload } = call
  const origin = { ...readOrigin(payload), turn: asText(payload.turn_id) }
  switch (hook) {
    case 'session-start':
      return { ...origin, ...readSessionStart(call) }
    case 'subagent-start':
      return { ...origin, kind: hook, mayEdit: payload.agent_type !== 'explorer', part: 1 }
    case 'user-prompt-submit':
      return { ...origin, kind: 'prompt', text: asText(payload.prompt) ?? '', ...attribute(origin) }
    case 'pre-tool-use': {
      const action = actionOfTool(asText(payload.tool_name) ?? '', asFields(payload.tool_input))
      // Some versions leave the call's `workdir` out of `cwd`, and the payload does not tell which this is.
      if (action?.kind === 'shell') action.cwdUnknown = true
      return action && { ...origin, kind: 'action', action, input: payload.tool_input }
    }
    case 'stop': {
      const message = asText(payload.last_assistant_message) ?? ''
      const continued = payload.stop_hook_active === true
      return { ...origin, kind: 'stop', message, continued, backgroundWork: false, scheduledPrompts: [] }
    }
    default:
      return undefined
  }
}

function attribute({ agent, transcript, turn }: EventOrigin): Attribution {
  return agent
    ? { sender: 'machine', because: "it is a subagent's task" }
    : attributeInTranscript(transcript, turn)
}

export function actionOfTool(name: string, input: Fields): Action | undefined {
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
}
