import { asFields, asList, asText, asTexts } from '../../core/json.ts'
import { type HookProtocol, readCommonFields } from '../hook-protocol.ts'
import { actionOfTool } from './tools.ts'

export const claudeHooks: HookProtocol = {
  readEvent(payload, env) {
    const event = readCommonFields(payload)
    return { ...event, turn: asText(payload.prompt_id), folder: env.CLAUDE_PROJECT_DIR || event.cwd }
  },

  readSender({ agent_id: agent, source }, env) {
    if (agent) return 'machine'
    if (source === 'sdk') return 'headless'
    if (source !== undefined && source !== 'user') return 'machine'
    const attended = env.CLAUDE_CODE_SESSION_ATTENDED
    return attended === '0' || env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk') ? 'headless' : 'person'
  },

  readAction: (payload) => actionOfTool(payload.tool_name, asFields(payload.tool_input)),

  readStop: (payload) => ({
    message: asText(payload.last_assistant_message) ?? '',
    continued: payload.stop_hook_active === true,
    backgroundWork: asList(payload.background_tasks).some(
      (task) => (asFields(task).status ?? 'running') === 'running',
    ),
    scheduledPrompts: asTexts(asList(payload.session_crons).map((cron) => asFields(cron).prompt)),
  }),

  signsOfUnseenWords: ['"userFeedback"', 'the user said:', '"answers":{', '},{"type":"text"'],
  // A handler may add 10,000 characters, and the first also carries the checklist and the routing text.
  briefingParts: [9050, 10_000, 10_000],
}
