import { excerptOf } from '../../core/recall/excerpt.ts'
import type { IndexEntry } from '../../core/recall/search-index.ts'
import { NOTHING_SHOWN, type Shown } from '../../core/recall/shown.ts'
import { counted } from '../../core/text/plural.ts'
import { printable } from '../../core/text/printable.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'

export type RecallState = Shown & {
  /** The context has begun, and could not be briefed yet: the session was paused, or a large store had no index. */
  briefingPending?: boolean
  briefing?: {
    since: number
    /** The store's signature when the context last had all of its briefing. */
    store: string
    /** Every lasting correction fitted, so there is nothing left to search at a write. */
    holdsAll: boolean
  }
  /** How many characters recall has added to this context at file writes. */
  spentOnWrites?: number
}

const MOST_LISTED = 6

const CONTEXT: SessionState<RecallState> = { name: 'recall', lasts: 'context', empty: NOTHING_SHOWN }

/** Sessions that have no id cannot be told apart, so each of their hooks starts afresh. */
export function readRecallState(app: App, hook: HookContext): RecallState {
  const context = hook.session ? readState(app.dataDir, hook, CONTEXT) : NOTHING_SHOWN
  const { groups, briefed } = context
  return Array.isArray(groups) && groups.every(Array.isArray) && Array.isArray(briefed)
    ? context
    : NOTHING_SHOWN
}

export function saveRecallState(app: App, hook: HookContext, context: RecallState): void {
  try {
    if (hook.session) writeState(app.dataDir, hook, CONTEXT, context)
  } catch {
    // On a full disk a repeated quote is better than none. Capture reports the fault.
  }
}

/** Counts quotes that are going into the context. Returns a line for a user who has asked to know. */
export function noteShown(
  app: App,
  hook: HookContext,
  quotes: readonly IndexEntry[],
  where: 'start' | 'prompt' | 'action',
): string | undefined {
  if (quotes.length === 0) return undefined
  recordActivity(app, hook, { kind: 'shown', ids: quotes.map(({ correction }) => correction.id), where })
  if (app.settings.notify !== 'all' || hook.agent) return undefined
  const listed = quotes
    .slice(-MOST_LISTED)
    .map(({ correction }) => `"${excerptOf(correction, 40)}" (${correction.id})`)
  const more = quotes.length > MOST_LISTED ? ', …' : ''
  return printable(`otw recalled ${counted(quotes.length, 'correction')}: ${listed.join(', ')}${more}`)
}
