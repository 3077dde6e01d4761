import type { Entry } from '../../core/recall/catalogue.ts'
import { excerptOf } from '../../core/recall/excerpt.ts'
import { afterShowing, NOTHING_SHOWN, type Shown } from '../../core/recall/shown.ts'
import { counted } from '../../core/text/plural.ts'
import { printable } from '../../core/text/printable.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { readSlot, type Slot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/visit.ts'

export type Context = Shown & {
  /** The store had no index when this context began, and was too large to read without one. */
  standingOwed?: boolean
}

const CONTEXT: Slot<Context> = { name: 'recall', lasts: 'context', empty: NOTHING_SHOWN }

/** Sessions that have no id cannot be told apart, so each of their hooks starts afresh. */
export function readContext(app: App, visit: Visit): Context {
  const context = visit.session ? readSlot(app.home, visit, CONTEXT) : NOTHING_SHOWN
  return Array.isArray(context.groups) && context.groups.every(Array.isArray) ? context : NOTHING_SHOWN
}

export function saveContext(app: App, visit: Visit, context: Context): void {
  try {
    if (visit.session) writeSlot(app.home, visit, CONTEXT, context)
  } catch {
    // On a full disk a repeated quote is better than none. Capture reports the fault.
  }
}

/** Notes that these quotes are going into the context, and tells a user who has asked to know. */
export function noteShown(
  app: App,
  visit: Visit,
  context: Context,
  quotes: readonly Entry[],
  where: 'start' | 'prompt' | 'action',
): Pick<HookReply, 'notice'> {
  saveContext(app, visit, afterShowing(context, quotes))
  recordActivity(app, visit, { kind: 'shown', ids: quotes.map(({ correction }) => correction.id), where })
  if (app.settings.notify !== 'all' || visit.agent) return {}
  const listed = quotes.map(({ correction }) => `"${excerptOf(correction, 40)}" (${correction.id})`)
  return { notice: printable(`otw recalled ${counted(quotes.length, 'correction')}: ${listed.join(', ')}`) }
}
