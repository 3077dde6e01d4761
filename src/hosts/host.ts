import type { Action } from '../core/conversation/action.ts'
import type { Markup } from '../core/conversation/authorship.ts'
import type { DoctorResult } from '../core/diagnosis.ts'
import type { Fields } from '../core/json.ts'
import type { Env, RunSettings } from '../process/run-command.ts'
import type { Installer } from './installer.ts'
import type { BenchRunner, ModelAccess } from './model.ts'
import type { Transcripts } from './transcripts.ts'

/** All that is particular to one coding agent. `otw doctor` says "not on this host" of an optional part that it lacks. */
export type Host = {
  /** The name used in flags, settings and stored records. */
  name: string
  title: string
  command: string
  configDir(machine: Machine): string
  /** Where its executable may be when `command` is not on the PATH, the likeliest first. `inHook` adds the running one. */
  findExecutables?(machine: Machine, inHook: boolean): string[]
  /** The variable in which it names the project's folder to a hook or a command. */
  projectVariable?: string
  /** The instruction files that it reads in a project's folder. A checklist goes into the first that exists. */
  instructionFiles: readonly [string, ...string[]]
  /** A file that it reads in their place, and only while the project has none of them. */
  fallbackInstructionFile?: string
  markup: Markup
  /** What notices offer in place of plain `otw` for a typed command, where that works better. */
  typedPrefix?: string
  limits: {
    /** Where one hook cannot add a whole briefing: the characters of it that each of its start hooks may add. */
    briefingParts?: readonly number[]
    /** It takes no context before a tool call, so that is held for the `post-tool-use` hook. */
    contextAfterAction?: boolean
  }
  /** Undefined for a call that is none of our business. Never throws, and ignores fields that it does not know. */
  readEvent(call: HookCall): HostEvent | undefined
  /** Where a command with `cwdUnknown` is about to run, if the transcript tells for certain. */
  folderOfCall?(transcript: string, command: string, cwd: string): string | undefined
  /** What the hook prints. Empty to say nothing. */
  renderReply(event: HostEvent, reply: Reply): string
  /** A made-up call, with which `otw doctor` tries the installed hooks. Undefined for a hook that it lacks. */
  sampleCall(hook: HookName, sample: Sample): Pick<HookCall, 'payload' | 'env'> | undefined
  transcript?: Transcripts
  model?: ModelAccess
  installer?: Installer
  /** Its own checks of an installed plugin, by id, and the folder that it really runs the plugin from. */
  diagnose?(
    machine: Machine,
    run: RunSettings,
  ): Promise<{ checks: Record<string, DoctorResult>; folder?: string }>
  bench?: BenchRunner
}

export type Machine = { env: Env; userHome: string }

/** Each is also the name of the file that a host runs. */
export const HOOK_NAMES = [
  'session-start',
  'user-prompt-submit',
  'pre-tool-use',
  'post-tool-use',
  'stop',
  'subagent-start',
] as const

export type HookName = (typeof HOOK_NAMES)[number]

/** `argument` is what follows the host's name on the hook's command line. */
export type HookCall = Machine & { hook: HookName; payload: Fields; argument?: string }

export type Sample = { folder: string; prompt: string; command: string; answer: string }

/** What every event tells of where it happens. */
export type EventOrigin = {
  /** Empty if the host named none. Such a session is never captured. */
  session: string
  /** Names a subagent. */
  agent?: string
  /** Shared by a prompt, its tool calls, its Stop, and a message typed while it runs. */
  turn?: string
  /** The folder in which the session started. */
  folder: string
  /** The folder that the agent has moved to. */
  cwd: string
  transcript?: string
  /** The session's model, where the host tells. */
  model?: string
}

/**
 * Only a `person` is captured and may type commands. `headless` is a script or a front end that cannot be
 * told from one, and `unknown` a client that this version has not heard of. Both get recall.
 */
export type Sender = 'person' | 'headless' | 'machine' | 'unknown'

export type Attribution = {
  sender: Sender
  /** Why it is no person, for `otw doctor`. It holds nothing that was typed. */
  because?: string
  /** A person may well be typing, so they are told once why they are not heard. */
  mayBePerson?: boolean
}

/** `part` counts from 1. A later one asks only for that part of a long briefing. */
export type SessionStart = {
  kind: 'session-start'
  source: 'new' | 'resume' | 'clear' | 'compact'
  part: number
}

export type SubagentStart = {
  kind: 'subagent-start'
  mayEdit: boolean
  part: number
  /** The spawn tool's input, on a host where context reaches a subagent only as part of its task. */
  input?: Fields
}

export type Prompt = { kind: 'prompt'; text: string } & Attribution

export type ToolCall = {
  kind: 'action'
  action: Action
  /** The tool's whole input, which tells one edit of a file from another. */
  input: unknown
  /** Who is behind the session, if this call tells. */
  sender?: Sender
  /** The host can show an approval dialog. It is used only in a person's session. */
  canAsk?: boolean
}

/** Only on a host with `contextAfterAction`. `input` is that of the call. */
export type ToolResult = { kind: 'action-done'; input: unknown }

export type Stop = {
  kind: 'stop'
  /** The final message alone. The transcript may still lack it at this point. */
  message: string
  /** A Stop hook has already sent this turn back. */
  continued: boolean
  backgroundWork: boolean
  /** Prompts that a schedule will send later, looking just like typed ones. */
  scheduledPrompts: string[]
}

export type HostEvent = EventOrigin & (SessionStart | SubagentStart | Prompt | ToolCall | ToolResult | Stop)

/** What a hook has to say. */
export type Reply = {
  /** For the model. */
  context?: string
  /** For the user. */
  notice?: string
  /** Denies the tool call, holds the prompt back, or sends the turn back, with this reason. */
  block?: string
  /** Has the user approve the tool call, with this reason. Only for a call that `canAsk`. */
  ask?: string
}
