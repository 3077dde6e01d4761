import type { Entry } from '../../core/recall/catalogue.ts'
import { excerptOf } from '../../core/recall/excerpt.ts'
import { NOTHING_SHOWN, type Shown } from '../../core/recall/shown.ts'
import { counted } from '../../core/text/plural.ts'
import { printable } from '../../core/text/printable.ts'
import { readSlot, type Slot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/hook-context.ts'

export type Context = Shown & {
  /** The context has begun, and could not be briefed yet: the session was paused, or a large store had no index. */
  briefingPending?: boolean
  briefing?: {
    since: number
    /** The store's signature when the context last had all of its briefing. */
    store: string
    /** Every lasting correction fitted, so there is nothing left to search at a write. */
    holdsAll: boolean
  }
  /** The characters that writes have brought up. */
  spentOnWrites?: number
}

const MOST_LISTED = 6

const CONTEXT: Slot<Context> = { name: 'recall', lasts: 'context', empty: NOTHING_SHOWN }

/** Sessions that have no id cannot be told apart, so each of their hooks starts afresh. */
export function readContext(app: App, visit: Visit): Context {
  const context = visit.session ? readSlot(app.home, visit, CONTEXT) : NOTHING_SHOWN
  const { groups, briefed } = context
  return Array.isArray(groups) && groups.every(Array.isArray) && Array.isArray(briefed)
    ? context
    : NOTHING_SHOWN
}

export function saveContext(app: App, visit: Visit, context: Context): void {
  try {
    if (visit.session) writeSlot(app.home, visit, CONTEXT, context)
  } catch {
    // On a full disk a repeated quote is better than none. Capture reports the fault.
  }
}

/** Counts quotes that are going into the context. Returns a line for a user who has asked to know. */
export function noteShown(
  app: App,
  visit: Visit,
  quotes: readonly Entry[],
  where: 'start' | 'prompt' | 'action',
): string | undefined {
  if (quotes.length === 0) return undefined
  recordActivity(app, visit, { kind: 'shown', ids: quotes.map(({ correction }) => correction.id), where })
  if (app.settings.notify !== 'all' || visit.agent) return undefined
  const listed = quotes
    .slice(-MOST_LISTED)
    .map(({ correction }) => `"${excerptOf(correction, 40)}" (${correction.id})`)
  const more = quotes.length > MOST_LISTED ? ', …' : ''
  return printable(`otw recalled ${counted(quotes.length, 'correction')}: ${listed.join(', ')}${more}`)
}
