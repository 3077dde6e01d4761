import { asText, type Fields } from '../../core/json.ts'
import type { EventOrigin, HookCall, HookName, HostEvent, Reply, Sample, SessionStart } from '../host.ts'

/* The payloads and replies that Claude Code introduced, and that other hosts have taken over in whole or part. */

const EVENT_NAMES: Record<HostEvent['kind'], string> = {
  'session-start': 'SessionStart',
  'subagent-start': 'SubagentStart',
  prompt: 'UserPromptSubmit',
  action: 'PreToolUse',
  'action-done': 'PostToolUse',
  stop: 'Stop',
}

export function readOrigin(payload: Fields): EventOrigin {
  const cwd = asText(payload.cwd) ?? ''
  return {
    session: asText(payload.session_id) ?? '',
    agent: asText(payload.agent_id),
    folder: cwd,
    cwd,
    transcript: asText(payload.transcript_path),
    model: asText(payload.model),
  }
}

/** A fork counts as new: nothing tells whether the context that it copies was ever briefed. */
export function readSessionStart({ payload: { source }, argument }: HookCall): SessionStart {
  const known = source === 'resume' || source === 'clear' || source === 'compact'
  return { kind: 'session-start', source: known ? source : 'new', part: Number(argument ?? 1) }
}

/** Codex drops all of a reply, a denial too, over a field that it does not know. */
export function replyFields({ kind }: HostEvent, { context, notice, block, ask }: Reply): Fields {
  const hookEventName = EVENT_NAMES[kind]
  const output: Fields = notice ? { systemMessage: notice } : {}
  if ((block || ask) && kind === 'action') {
    output.hookSpecificOutput = {
      hookEventName,
      permissionDecision: block ? 'deny' : 'ask',
      permissionDecisionReason: block || ask,
    }
  } else if (block) {
    Object.assign(output, { decision: 'block', reason: block })
  } else if (context) {
    output.hookSpecificOutput = { hookEventName, additionalContext: context }
  }
  return output
}

export function asOutput(fields: Fields): string {
  return Object.keys(fields).length > 0 ? JSON.stringify(fields) : ''
}

/** Undefined for the hook that these hosts have no need of. */
export function samplePayload(
  hook: HookName,
  { folder, prompt, command, answer }: Sample,
): Fields | undefined {
  if (hook === 'post-tool-use') return undefined
  const own: Record<typeof hook, Fields> = {
    'session-start': { source: 'startup' },
    'subagent-start': { agent_id: 'doctor' },
    'user-prompt-submit': { prompt },
    'pre-tool-use': { tool_name: 'Bash', tool_input: { command } },
    stop: { last_assistant_message: answer },
  }
  return { session_id: 'doctor', cwd: folder, ...own[hook] }
}
