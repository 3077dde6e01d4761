import { asFields, asList, asText, asTexts, type Fields } from '../../core/json.ts'
import type { Env } from '../../process/run-command.ts'
import { asOutput, readOrigin, readSessionStart, replyFields } from '../common/wire-format.ts'
import type { Attribution, HookCall, HostEvent, Reply, Stop } from '../host.ts'
import { isGraphical } from './clients.ts'
import { actionOfTool } from './tools.ts'

/** The built-in subagents that have no tool to edit with. */
const READERS: readonly unknown[] = ['Explore', 'Plan', 'claude-code-guide']

export function readEvent(call: HookCall): HostEvent | undefined {
  const { hook, payload, env, argument } = call
  if (isFromCursor(call)) return undefined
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
      return { ...origin, kind: 'prompt', text: asText(payload.prompt) ?? '', ...attribute(call) }
    case 'pre-tool-use': {
      const action = actionOfTool(payload.tool_name, asFields(payload.tool_input))
      const { sender } = attributeSession(env)
      const canAsk = sender === 'person' && isAttended(env) && payload.permission_mode !== 'dontAsk'
      return action && { ...origin, kind: 'action', action, input: payload.tool_input, sender, canAsk }
    }
    case 'stop':
      return { ...origin, ...readStop(payload) }
    default:
      return undefined
  }
}

export function renderReply(event: HostEvent, reply: Reply): string {
  const fields = replyFields(event, reply)
  if (event.kind === 'prompt' && reply.block)
    fields.hookSpecificOutput = { hookEventName: 'UserPromptSubmit', suppressOriginalPrompt: true }
  return asOutput(fields)
}

/** Cursor can run Claude Code's hooks, with payloads of its own and words that were said to another vendor. */
function isFromCursor({ payload, env }: HookCall): boolean {
  return payload.cursor_version !== undefined || Boolean(env.CURSOR_VERSION && !env.CLAUDE_CODE_ENTRYPOINT)
}

function attribute({ payload: { agent_id: agent, source }, env }: HookCall): Attribution {
  if (agent) return { sender: 'machine', because: "it is a subagent's task" }
  if (source !== undefined && source !== 'user' && source !== 'sdk')
    return { sender: 'machine', because: 'the host sent it' }
  const session = attributeSession(env)
  const isScript = source === 'sdk' && session.sender === 'person' && !isGraphical(env.CLAUDE_CODE_ENTRYPOINT)
  return isScript ? { sender: 'headless', because: 'it came through the Agent SDK' } : session
}

function attributeSession(env: Env): Attribution {
  const {
    CLAUDE_CODE_ENTRYPOINT: entry = 'cli',
    CLAUDE_CODE_SESSION_ATTENDED: attended,
    CLAUDE_JOB_DIR: job,
  } = env
  if (entry === 'sdk-cli') return { sender: 'headless', because: 'it was run with -p' }
  if (entry.startsWith('sdk'))
    return {
      sender: 'headless',
      because: 'it runs on the Agent SDK, where a person looks like a script',
      mayBePerson: true,
    }
  // A background session calls itself unattended even while a person is attached to it.
  const isBackground = entry === 'cli' && Boolean(job)
  return attended === '0' && !isBackground
    ? { sender: 'headless', because: 'the host says that nobody attends it' }
    : { sender: 'person' }
}

/** Older versions only name the entry point. */
function isAttended({ CLAUDE_CODE_SESSION_ATTENDED: attended, CLAUDE_CODE_ENTRYPOINT: entry }: Env): boolean {
  return attended === undefined ? entry === 'cli' || isGraphical(entry) : attended === '1'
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
