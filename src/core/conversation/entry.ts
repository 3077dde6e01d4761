import type { Action } from './action.ts'

/** How typed text reached the agent. */
export type Via = 'prompt' | 'queued' | 'rejection' | 'slash-args'

/** A tool call and how it ended. */
export type Step = {
  action: Action | { kind: 'other'; name: string; summary: string }
  /** The host's own flag. A pipe can make a failed command `ok`, so read `output` too. */
  outcome: 'ok' | 'failed' | 'refused' | 'running'
  /** The end of what the tool printed. */
  output: string
  /** The agent's working folder, where the transcript tells. */
  cwd?: string
  bySubagent?: boolean
}

/** One thing that happened in a conversation. `id` is the same in a fork that repeats the record. */
export type Entry = { at: number; id?: string } & (
  | { kind: 'typed'; text: string; via: Via }
  /** A turn that no person's words started: a notification, a schedule, a bare command, a plan. */
  | { kind: 'machine-prompt' }
  | { kind: 'said'; text: string }
  | { kind: 'step'; step: Step }
  /** A Stop hook sent the turn back. The same turn goes on. */
  | { kind: 'sent-back' }
  | { kind: 'interrupt' }
  | { kind: 'compaction' }
)
