import { asFields, asList, asText, asTexts, type Fields } from '../../core/json.ts'
import { readOrigin, readSessionStart } from '../common/wire-format.ts'
import type { HookCall, HostEvent, Sender, Stop } from '../host.ts'
import { actionOfTool } from './tools.ts'

/** The built-in subagents that have no tool to edit with. */
const READERS: readonly unknown[] = ['Explore', 'Plan', 'claude-code-guide']

export function readEvent(call: HookCall): HostEvent | undefined {
  const { hook, payload, env, argument } = call
  const common = readOrigin(payload)
  // The payload's `cwd` follows the agent.
  const origin = { ...common, turn: asText(payload.prompt_id), folder: env.CLAUDE_PROJECT_DIR || common.cwd }
  switch (hook) {
    case 'session-start':
      return { ...origin, ...readSessionStart(call) }
    case 'subagent-start':
      return {
        ...origin,
        kind: hook,
        mayEdit: !READERS.includes(payload.agent_type),
        part: Number(argument ?? 1),
      }
    case 'user-prompt-submit':
      return { ...origin, kind: 'prompt', text: asText(payload.prompt) ?? '', sender: readSender(call) }
    case 'pre-tool-use': {
      const action = actionOfTool(payload.tool_name, asFields(payload.tool_input))
      return action && { ...origin, kind: 'action', action, input: payload.tool_input }
    }
    case 'stop':
      return { ...origin, ...readStop(payload) }
  }
}

function readSender({ payload: { agent_id: agent, source }, env }: HookCall): Sender {
  if (agent) return 'machine'
  if (source === 'sdk') return 'headless'
  if (source !== undefined && source !== 'user') return 'machine'
  const attended = env.CLAUDE_CODE_SESSION_ATTENDED
  return attended === '0' || env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk') ? 'headless' : 'person'
}

function readStop(payload: Fields): Stop {
  return {
    kind: 'stop',
    message: asText(payload.last_assistant_message) ?? '',
    continued: payload.stop_hook_active === true,
    backgroundWork: asList(payload.background_tasks).some(
      (task) => (asFields(task).status ?? 'running') === 'running',
    ),
    scheduledPrompts: asTexts(asList(payload.session_crons).map((cron) => asFields(cron).prompt)),
  }
}
