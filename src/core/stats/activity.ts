/** One line of the activity log: ids and counts, never anything that was typed. */
export type Activity = { at: number; project?: string } & ActivityDetail

export type ActivityDetail =
  /** A person typed a prompt. */
  | { kind: 'prompt'; host: string }
  | { kind: 'shown'; ids: string[]; session?: string; where: 'start' | 'prompt' | 'action' | 'review' }
  /** Everything that one hook added to the agent's context. */
  | { kind: 'injected'; characters: number }
  | { kind: 'denied'; rule: string }
  | { kind: 'sent-back'; findings: string[] }
  /** A check passed in a turn that had been sent back. */
  | { kind: 'checked-after-send-back' }
  | { kind: 'spawn-sent-back' }
  | { kind: 'judge-call'; host: string; tokens: number; ok: boolean }
