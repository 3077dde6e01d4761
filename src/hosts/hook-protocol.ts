import type { Action } from '../core/conversation/action.ts'
import { asText, type Fields } from '../core/json.ts'

export type Env = Readonly<Record<string, string | undefined>>

export type HookName = 'SessionStart' | 'UserPromptSubmit' | 'PreToolUse' | 'Stop' | 'SubagentStart'

/** What every hook is told. */
export type HookEvent = {
  /** Empty if the host named none. Such a session is never captured. */
  session: string
  agent?: string
  /** Shared by a prompt, its tool calls, its Stop, and a message typed while it runs. */
  turn?: string
  /** The folder in which the session started. */
  folder: string
  /** The folder that the agent has moved to. */
  cwd: string
  transcript?: string
}

export type Sender = 'person' | 'headless' | 'machine' | 'unknown'

export type StopEvent = {
  /** From the payload, because the transcript often lacks the final message at this point. */
  message: string
  /** A Stop hook has already sent this turn back. */
  continued: boolean
  backgroundWork: boolean
  /** Prompts that a schedule will send later, looking just like typed ones. */
  scheduledPrompts: string[]
}

/** What a hook has to say. With nothing set, it prints nothing. */
export type HookReply = {
  /** For the model. */
  context?: string
  /** For the user. */
  notice?: string
  /** Denies the tool call, holds the prompt back, or sends the turn back, with this reason. */
  block?: string
}

/** None of these throws, and all ignore unknown fields, because hosts add them between releases. */
export type HookProtocol = {
  readEvent(payload: Fields, env: Env): HookEvent
  readSender(payload: Fields, env: Env): Sender
  /** Undefined for a tool that is none of our business. */
  readAction(payload: Fields): Action | undefined
  readStop(payload: Fields): StopEvent
  /** Text in a transcript that shows where a person may have typed something that reached no hook. */
  signsOfUnseenWords: readonly string[]
  /** Where one hook cannot add a whole briefing: the characters of it that each of the start hooks may add. */
  briefingParts?: readonly number[]
}

/** The fields on which the hosts agree. */
export function readCommonFields(payload: Fields): HookEvent {
  const cwd = asText(payload.cwd) ?? ''
  return {
    session: asText(payload.session_id) ?? '',
    agent: asText(payload.agent_id),
    folder: cwd,
    cwd,
    transcript: asText(payload.transcript_path),
  }
}

/** Both hosts read this one shape. Codex drops all of it, a denial too, over a field it does not know. */
export function renderReply(hookEventName: HookName, { context, notice, block }: HookReply): string {
  const output: Fields = notice ? { systemMessage: notice } : {}
  if (block && hookEventName === 'PreToolUse') {
    output.hookSpecificOutput = { hookEventName, permissionDecision: 'deny', permissionDecisionReason: block }
  } else if (block) {
    Object.assign(output, { decision: 'block', reason: block })
  } else if (context) {
    output.hookSpecificOutput = { hookEventName, additionalContext: context }
  }
  return Object.keys(output).length > 0 ? JSON.stringify(output) : ''
}
