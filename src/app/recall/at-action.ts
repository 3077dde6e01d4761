import { type AgentAction, keysOfAction } from '../../core/recall/action-keys.ts'
import { composeBlock } from '../../core/recall/block.ts'
import { recallForAction } from '../../core/recall/for-action.ts'
import { MOST_SPENT_ON_WRITES, recallForWrite, type Written } from '../../core/recall/for-write.ts'
import { type IndexEntry, STORE_PARTITION } from '../../core/recall/search-index.ts'
import { afterShowing, FADES_AFTER, isInContext } from '../../core/recall/shown.ts'
import type { Reply } from '../../hosts/host.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openIndex } from '../../store/index-file.ts'
import { IndexDamage } from '../../store/number-table.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { queryIndex } from './query-index.ts'
import { noteShown, type RecallState, readRecallState, saveRecallState } from './recall-state.ts'

/**
 * Reminds the agent of the corrections that are tied to its step, and of those that its briefing had
 * no room for and that match what it writes. Most calls end after a glance at the index.
 */
export function recallAtAction(
  app: App,
  hook: HookContext,
  step: AgentAction,
  written: readonly Written[],
): Reply {
  const signature = storeSignature(app.dataDir)
  if (!app.settings.recall || !app.settings.recallAtAction || signature === '') return {}
  const context = readRecallState(app, hook)
  const searched = context.briefing?.holdsAll ? [] : written
  if (searched.length === 0 && !mayHaveTrigger(app, signature, step)) return {}
  return remind(app, hook, context, step, searched)
}

function mayHaveTrigger({ dataDir, settings }: App, signature: string, step: AgentAction): boolean {
  if (step.commands.length + step.paths.length === 0) return false
  const index = openIndex(dataDir, settings.scope, signature)
  if (!index) return true
  try {
    if (!index.isCurrent) return true
    const store = index.partition(STORE_PARTITION)
    return keysOfAction(step).some((key) => store?.(key))
  } catch (cause) {
    if (cause instanceof IndexDamage) return true
    throw cause
  } finally {
    index.close()
  }
}

/** Adds the quotes as context. A step that is hard to undo is sent back with them instead, once. */
function remind(
  app: App,
  hook: HookContext,
  context: RecallState,
  step: AgentAction,
  written: readonly Written[],
): Reply {
  const { project } = hook
  if (!project || isPaused(app, hook)) return {}
  const { spentOnWrites = 0, briefed, turn } = context
  const found = queryIndex(app, project, 'hook', (view) => {
    const triggered = recallForAction(view, step, project.folder, (entry) =>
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
  const isFresh = ({ group }: IndexEntry): boolean =>
    firstTime(app.dataDir, hook, 'context', `reminded-${group}`)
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
  saveRecallState(app, hook, { ...afterShowing(context, quotes), spentOnWrites: spent })
  return { [sendsBack ? 'block' : 'context']: text, notice: noteShown(app, hook, quotes, 'action') }
}
