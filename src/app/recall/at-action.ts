import { type AgentAction, keysOfAction } from '../../core/recall/action-keys.ts'
import { composeBlock } from '../../core/recall/block.ts'
import { type ActionRecall, recallForAction } from '../../core/recall/for-action.ts'
import { MOST_SPENT_ON_WRITES, recallForWrite, type Written } from '../../core/recall/for-write.ts'
import { type IndexEntry, type IndexView, STORE_PARTITION } from '../../core/recall/search-index.ts'
import { afterShowing, FADES_AFTER, isInContext } from '../../core/recall/shown.ts'
import { type TeamView, teamViewOf } from '../../core/recall/team.ts'
import type { Reply } from '../../hosts/host.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openIndex } from '../../store/index-file.ts'
import { IndexDamage } from '../../store/number-table.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { teamIn } from '../share/team.ts'
import { queryIndex } from './query-index.ts'
import { noteShown, type RecallState, readRecallState, saveRecallState } from './recall-state.ts'

/**
 * Reminds the agent of the corrections that its step triggers, and of those that its briefing had no room for
 * and that match what it writes. Most calls end after a few reads of the index.
 */
export function recallAtAction(
  app: App,
  hook: HookContext,
  step: AgentAction,
  written: readonly Written[],
): Reply {
  if (!app.settings.recall || !app.settings.recallAtAction) return {}
  const own = recallOwn(app, hook, step, written)
  const team = own.block ? undefined : teamIn(app, hook)
  if (!team) return own
  const shared = remindOfTeam(app, hook, teamViewOf(team.shares), step, written)
  return {
    context: [own.context, shared.context].filter(Boolean).join('\n\n'),
    notice: [own.notice, shared.notice].filter(Boolean).join('\n'),
  }
}

function recallOwn(app: App, hook: HookContext, step: AgentAction, written: readonly Written[]): Reply {
  const signature = storeSignature(app.dataDir)
  if (signature === '') return {}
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
  const found = queryIndex(app, project, 'hook', (view) =>
    search(app, view, { context, folder: project.folder }, step, written),
  )
  if (!found) return {}
  const isFresh = (entry: IndexEntry): boolean => isFirstReminder(app, hook, entry)
  const triggered = found.quotes.filter(isFresh)
  // A step is not sent back for quotes that the agent has recently read in its briefing.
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

/** A teammate's words never send a step back. Their rules do that. */
function remindOfTeam(
  app: App,
  hook: HookContext,
  team: TeamView,
  step: AgentAction,
  written: readonly Written[],
): Reply {
  const context = readRecallState(app, hook)
  const isAllBriefed = team.entries.every(({ group }) => context.briefed.includes(group))
  const found = search(app, team, { context, folder: hook.folder }, step, isAllBriefed ? [] : written)
  const candidates = [...found.quotes, ...found.matched]
  if (candidates.length === 0 || isPaused(app, hook)) return {}
  const { text, quotes } = composeBlock(
    candidates.filter((entry) => isFirstReminder(app, hook, entry)),
    { occasion: 'team', quoteLength: app.settings.quoteLength },
  )
  const spentOnWrites = (context.spentOnWrites ?? 0) + (found.matched.length > 0 ? text.length : 0)
  if (text) saveRecallState(app, hook, { ...afterShowing(context, quotes), spentOnWrites })
  return { context: text, notice: noteShown(app, hook, quotes, 'action') }
}

function search(
  { settings }: App,
  view: IndexView,
  { context, folder }: { context: RecallState; folder: string },
  step: AgentAction,
  written: readonly Written[],
): ActionRecall & { matched: IndexEntry[] } {
  const triggered = recallForAction(view, step, folder, (entry) =>
    isInContext(context, entry, context.briefed.includes(entry.group)),
  )
  const matched = recallForWrite(view, written, {
    folder,
    strongOnly: !settings.recallWide || (context.spentOnWrites ?? 0) > MOST_SPENT_ON_WRITES,
    isInContext: (entry) => isInContext(context, entry),
  })
  return { ...triggered, matched }
}

/** Tool calls run side by side. The marker is made first, so that no fault can send a call back twice. */
function isFirstReminder(app: App, hook: HookContext, { group }: IndexEntry): boolean {
  return firstTime(app.dataDir, hook, 'context', `reminded-${group}`)
}
