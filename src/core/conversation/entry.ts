import { shorten, tidy } from '../text/clip.ts'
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
  | {
      kind: 'typed'
      text: string
      via: Via
      /** It reached a turn that was running, and that turn goes on. */
      midTurn?: boolean
      /** It was `queued`, on a host that shows such a message to no hook. */
      unheard?: boolean
      /** The slash command or skill whose arguments `text` is. */
      command?: string
      /** The tool call that it answers or arrived during, as `describeAction` puts it. */
      pending?: string
    }
  /** A turn that no person's words started: a notification, a schedule, a bare command, a plan. */
  | { kind: 'machine-prompt' }
  | { kind: 'said'; text: string }
  | { kind: 'step'; step: Step }
  /** A Stop hook sent the turn back. The same turn goes on. */
  | { kind: 'sent-back' }
  | { kind: 'interrupt'; pending?: string }
  | { kind: 'compaction' }
)

/** Long enough that masking, which comes later, sees the whole of a secret near the start. */
const DESCRIPTION_LENGTH = 4000

/** A tool call on one line, for someone who has to judge a reply to it. */
export function describeAction(action: Step['action']): string {
  return tidy(shorten(wordsFor(action), DESCRIPTION_LENGTH))
}

function wordsFor(action: Step['action']): string {
  switch (action.kind) {
    case 'shell':
      return `run ${action.command}`
    case 'edit':
      return `edit ${action.changes.map(({ path }) => path).join(', ')}`
    case 'spawn':
      return `start a subagent: ${action.title ?? action.task}`
    case 'other':
      return `${action.name} ${action.summary}`
  }
}
