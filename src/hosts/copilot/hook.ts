import { asText, type Fields } from '../../core/json.ts'
import { isOurSendBack, markedSendBack } from '../common/send-back.ts'
import { asOutput } from '../common/wire-format.ts'
import type { EventOrigin, HookCall, HookName, Host, HostEvent, Reply } from '../host.ts'
import { transcriptOf } from './config.ts'
import { attributeSession, readPrompt } from './sender.ts'
import { actionOfTool } from './tools.ts'
import { finalMessage } from './transcript.ts'

/** The built-in subagents that have no tool to edit with. */
const READERS: readonly unknown[] = ['explore', 'research', 'code-review', 'security-review']

/**
 * There is no start hook. The host runs it beside the first prompt's hook and forgets its context at
 * a rewind, so the briefing comes with that prompt instead.
 */
export function readEvent(call: HookCall): HostEvent | undefined {
  const { hook, payload, env } = call
  const origin = readOrigin(call)
  switch (hook) {
    case 'subagent-start':
      return { ...origin, kind: hook, mayEdit: !READERS.includes(payload.agentType), part: 1 }
    case 'user-prompt-submit':
      // A subagent's task comes here too.
      return origin.agent || isOurSendBack(asText(payload.prompt) ?? '')
        ? undefined
        : { ...origin, ...readPrompt(call) }
    case 'pre-tool-use': {
      const input = payload.tool_input
      const action = actionOfTool(payload.tool_name, input)
      const { sender } = attributeSession(env)
      return action && { ...origin, kind: 'action', action, input, sender, canAsk: true }
    }
    case 'stop': {
      if (origin.agent) return undefined
      const message = origin.transcript ? finalMessage(origin.transcript) : ''
      const continued = payload.stop_hook_active === true
      return { ...origin, kind: 'stop', message, continued, backgroundWork: false, scheduledPrompts: [] }
    }
    default:
      return undefined
  }
}

/** A subagent's events carry its own id as the session's. `subagentStart` alone spells its fields in camel case. */
function readOrigin(call: HookCall): EventOrigin {
  const { payload } = call
  const session = asText(payload.parent_agent_id ?? payload.session_id ?? payload.sessionId) ?? ''
  const cwd = asText(payload.cwd) ?? ''
  const transcript = asText(payload.transcript_path) ?? (session ? transcriptOf(call, session) : undefined)
  return { session, agent: asText(payload.agent_id ?? payload.agentId), folder: cwd, cwd, transcript }
}

export function renderReply({ kind }: HostEvent, { context, notice, block, ask }: Reply): string {
  const result: Fields = {}
  if ((block || ask) && kind === 'action') {
    Object.assign(result, {
      permissionDecision: block ? 'deny' : 'ask',
      permissionDecisionReason: block || ask,
    })
  } else if (block) {
    Object.assign(result, { decision: 'block', reason: kind === 'stop' ? markedSendBack(block) : block })
  } else if (context) {
    result.additionalContext = context
  }
  // A progress line is the only thing that it shows the user.
  const progress = notice ? `${JSON.stringify({ type: 'progress', message: notice })}\n` : ''
  return progress + asOutput(result)
}

export const sampleCall: Host['sampleCall'] = (hook, { folder, prompt, command }) => {
  const own: Partial<Record<HookName, Fields>> = {
    'subagent-start': { agentId: 'doctor' },
    'user-prompt-submit': { prompt },
    'pre-tool-use': { tool_name: 'Bash', tool_input: { command } },
    stop: {},
  }
  return own[hook] && { payload: { session_id: 'doctor', cwd: folder, ...own[hook] }, env: {} }
}
