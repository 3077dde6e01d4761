import { asTexts } from '../../core/json.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'

/** What is remembered of the last turn that was sent back. */
export type SendBacks = {
  turn: string
  /** The review's fingerprint at each send-back. */
  evidence: string[]
  /** How many steps the turn had at the last send-back, until a later check has passed. */
  uncheckedAfter?: number
  /** The last send-back's entry in the log, until what followed has been noted. */
  logged?: string
  /** It has gone back for unfinished work, which happens only once. */
  unfinished?: boolean
}

const SEND_BACKS: SessionState<SendBacks> = {
  name: 'review',
  lasts: 'session',
  empty: { turn: '', evidence: [] },
}

export function readSendBacks(app: App, hook: HookContext): SendBacks {
  try {
    const stored = readState(app.dataDir, hook, SEND_BACKS)
    return { ...stored, evidence: asTexts(stored.evidence) }
  } catch {
    return SEND_BACKS.empty
  }
}

/** False if the data folder takes no writes. */
export function saveSendBacks(app: App, hook: HookContext, sendBacks: SendBacks): boolean {
  try {
    writeState(app.dataDir, hook, SEND_BACKS, sendBacks)
    return true
  } catch {
    return false
  }
}
