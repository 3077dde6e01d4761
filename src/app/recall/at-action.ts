import { keysOfStep, type Step } from '../../core/recall/action-keys.ts'
import { composeBlock } from '../../core/recall/block.ts'
import { type Entry, STORE_SHELF } from '../../core/recall/catalogue.ts'
import { recallForStep } from '../../core/recall/for-step.ts'
import { MOST_SPENT_ON_WRITES, recallForWrite, type Written } from '../../core/recall/for-write.ts'
import { afterShowing, FADES_AFTER, isInContext } from '../../core/recall/shown.ts'
import type { Reply } from '../../hosts/host.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openIndex } from '../../store/index-file.ts'
import { IndexDamage } from '../../store/number-table.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { consult } from './consult.ts'
import { type Context, noteShown, readContext, saveContext } from './showing.ts'

/**
 * Reminds the agent of the corrections that are tied to its step, and of those that its briefing had
 * no room for and that match what it writes. Most calls end after a glance at the index.
 */
export function recallAtAction(app: App, visit: Visit, step: Step, written: readonly Written[]): Reply {
  const signature = storeSignature(app.home)
  if (!app.settings.recall || !app.settings.recallAtAction || signature === '') return {}
  const context = readContext(app, visit)
  const searched = context.briefing?.holdsAll ? [] : written
  if (searched.length === 0 && !mayBeTied(app, signature, step)) return {}
  return remind(app, visit, context, step, searched)
}

function mayBeTied({ home, settings }: App, signature: string, step: Step): boolean {
  if (step.commands.length + step.paths.length === 0) return false
  const index = openIndex(home, settings.scope, signature)
  if (!index) return true
  try {
    if (!index.isCurrent) return true
    const store = index.shelf(STORE_SHELF)
    return keysOfStep(step).some((key) => store?.(key))
  } catch (cause) {
    if (cause instanceof IndexDamage) return true
    throw cause
  } finally {
    index.close()
  }
}

/** Adds the quotes as context. A step that is hard to undo is sent back with them instead, once. */
function remind(app: App, visit: Visit, context: Context, step: Step, written: readonly Written[]): Reply {
  const { project } = visit
  if (!project || isPaused(app, visit)) return {}
  const { spentOnWrites = 0, briefed, turn } = context
  const found = consult(app, project, 'hook', (view) => {
    const triggered = recallForStep(view, step, project.folder, (entry) =>
      briefed.includes(entry.group) ? isInContext(context, entry, true) : isInContext(context, entry),
    )
    const matched = recallForWrite(view, written, {
      folder: project.folder,
      strongOnly: !app.settings.recallWide || spentOnWrites > MOST_SPENT_ON_WRITES,
      isInContext: (entry) => isInContext(context, entry),
    })
    return { ...triggered, matched }
  })
  if (!found) return {}
  // Tool calls run side by side. The marker is made first, so that no fault can send a call back twice.
  const isFresh = ({ group }: Entry): boolean => firstTime(app.home, visit, 'context', `reminded-${group}`)
  const triggered = found.quotes.filter(isFresh)
  // What the agent has lately read in its briefing is not worth a turn.
  const sendsBack =
    found.isHardToUndo && triggered.some(({ group }) => !briefed.includes(group) || turn >= FADES_AFTER)
  const matched = sendsBack ? [] : found.matched.filter(isFresh)
  const occasion = sendsBack ? 'send-back' : triggered.length > 0 ? 'action' : 'write'
  const { text, quotes } = composeBlock([...triggered, ...matched], {
    occasion,
    quoteLength: app.settings.quoteLength,
  })
  if (!text) return {}

  const spent = spentOnWrites + (matched.length > 0 ? text.length : 0)
  saveContext(app, visit, { ...afterShowing(context, quotes), spentOnWrites: spent })
  return { [sendsBack ? 'block' : 'context']: text, notice: noteShown(app, visit, quotes, 'action') }
}
