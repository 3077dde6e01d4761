import { resolve } from 'node:path'
import { asFields, asText, type Fields } from '../../core/json.ts'
import { shortId } from '../../core/text/short-id.ts'
import { isOurSendBack, markedSendBack } from '../common/send-back.ts'
import { asOutput, readOrigin } from '../common/wire-format.ts'
import type { EventOrigin, HookCall, HookName, Host, HostEvent, Reply, Stop } from '../host.ts'
import { readPrompt } from './sender.ts'
import { actionOfTool } from './tools.ts'
import { lastAnswer } from './transcript.ts'
import { spokenIn } from './transcript-parser.ts'

/** The built-in subagents that have no tool to edit with. */
const READERS: readonly unknown[] = ['codebase_investigator', 'cli_help']

export function readEvent(call: HookCall): HostEvent | undefined {
  const { hook, payload } = call
  const origin = readOrigin(payload)
  const input = asFields(payload.tool_input)
  switch (hook) {
    case 'session-start':
      // After `/clear` and on a resume it drops what this hook adds, so that comes with the first prompt.
      return payload.source === 'startup' ? { ...origin, kind: hook, source: 'new', part: 1 } : undefined
    case 'subagent-start': {
      // This is the call of the spawn tool. Nothing names the subagent, so the call has to.
      const agent = shortId(JSON.stringify([payload.timestamp, input]))
      return { ...origin, agent, kind: hook, mayEdit: !READERS.includes(input.agent_name), part: 1, input }
    }
    case 'user-prompt-submit':
      return isOurSendBack(asText(payload.prompt) ?? '')
        ? undefined
        : { ...origin, ...readPrompt(call, origin) }
    case 'pre-tool-use': {
      const action = actionOfTool(payload.tool_name, input)
      const folder = asText(input.dir_path)
      const cwd = folder ? resolve(origin.cwd, folder) : origin.cwd
      return action && { ...origin, cwd, kind: 'action', action, input, canAsk: true }
    }
    case 'post-tool-use':
      return { ...origin, kind: 'action-done', input }
    case 'stop':
      return { ...origin, ...readStop(payload, origin) }
  }
}

/** The payload joins all that the agent has said in the turn, also before it was sent back. */
function readStop(payload: Fields, { transcript }: EventOrigin): Stop {
  const whole = asText(payload.prompt_response)?.trim() ?? ''
  const last = transcript ? spokenIn(lastAnswer(transcript)?.content) : ''
  return {
    kind: 'stop',
    message: last && whole.endsWith(last) ? last : whole,
    continued: payload.stop_hook_active === true,
    backgroundWork: false,
    scheduledPrompts: [],
  }
}

export function renderReply(event: HostEvent, { context, notice, block, ask }: Reply): string {
  // The screen shows nothing of a denial, and an approval dialog shows this message.
  const denial = event.kind === 'action' && block?.split('\n', 1)[0]
  const systemMessage = [denial, ask, notice].filter(Boolean).join('\n')
  const output: Fields = systemMessage ? { systemMessage } : {}
  if (block) {
    Object.assign(output, { decision: 'deny', reason: event.kind === 'stop' ? markedSendBack(block) : block })
  } else if (ask) {
    output.decision = 'ask'
  } else if (context && event.kind === 'subagent-start') {
    const prompt = `${context}\n\n${asText(event.input?.prompt) ?? ''}`
    output.hookSpecificOutput = { tool_input: { ...event.input, prompt } }
  } else if (context) {
    output.hookSpecificOutput = { additionalContext: context }
  }
  return asOutput(output)
}

export const sampleCall: Host['sampleCall'] = (hook, { folder, prompt, command, answer }) => {
  const shell = { tool_name: 'run_shell_command', tool_input: { command } }
  const own: Record<HookName, Fields> = {
    'session-start': { source: 'startup' },
    'subagent-start': { tool_name: 'invoke_agent', tool_input: { agent_name: 'generalist', prompt } },
    'user-prompt-submit': { prompt },
    'pre-tool-use': shell,
    'post-tool-use': shell,
    stop: { prompt_response: answer },
  }
  return { payload: { session_id: 'doctor', cwd: folder, ...own[hook] }, env: {} }
}
