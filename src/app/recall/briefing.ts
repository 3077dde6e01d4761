import { composeBriefing } from '../../core/recall/briefing.ts'
import { briefingParts } from '../../core/recall/briefing-text.ts'
import { composeNews } from '../../core/recall/news.ts'
import type { IndexEntry, IndexView } from '../../core/recall/search-index.ts'
import { afterBriefing, afterShowing, isInContext } from '../../core/recall/shown.ts'
import { standingBlock } from '../../core/recall/standing.ts'
import { counted } from '../../core/text/plural.ts'
import type { Reply } from '../../hosts/host.ts'
import { correctionsFile, storeSignature } from '../../store/corrections-file.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { HookContext } from '../session/hook-context.ts'
import { teamIn } from '../share/team.ts'
import { nearbyNotice } from './nearby.ts'
import type { Searched } from './query-index.ts'
import { noteShown, type RecallState, readRecallState, saveRecallState } from './recall-state.ts'
import { queryWithTeam, type SearchedWithTeam } from './with-team.ts'

/** Text for the agent, the quotes in it, and the context once it has been given. */
export type Given = { text: string; quotes: IndexEntry[]; context: RecallState }

export type Start = {
  /** False for a subagent that only reads. It gets the standing corrections and no more. */
  mayEdit: boolean
  /** The host also runs the hooks that give the later parts of a long briefing. */
  withLaterParts: boolean
}

/** Briefs a context that has begun. One that is resumed still has its briefing, and gets any news with a prompt. */
export function giveBriefing(app: App, hook: HookContext, start: Start): Reply {
  const { project } = hook
  const context = readRecallState(app, hook)
  if (!app.settings.recall || !project || context.briefing) return {}
  const team = teamIn(app, hook)
  if (!team && storeSignature(app.dataDir) === '') {
    saveRecallState(app, hook, { ...context, briefing: { since: app.now(), store: '', holdsAll: true } })
    return {}
  }
  const found = queryWithTeam(app, { project, team }, 'hook', (view, searched) => ({
    ...briefingFor(app, hook, { ...searched, view, context }, start),
    nearby: hook.agent ? undefined : nearbyNotice(app, project, searched.searchIndex),
    unreadable: unreadableNotice(app, hook, searched),
  }))
  saveRecallState(app, hook, found?.context ?? { ...context, briefingPending: true })
  if (!found) return {}
  const notices = [noteShown(app, hook, found.quotes, 'start'), found.nearby, found.unreadable]
  return { context: found.text, notice: notices.filter(Boolean).join('\n') }
}

/** These hooks run beside the first, so they read no state and write none. `part` counts from 1. */
export function giveLaterPart(app: App, hook: HookContext, part: number): Reply {
  const lengths = hook.host.limits.briefingParts ?? []
  const { recall, briefingLength } = app.settings
  if (!recall || !hook.project || briefingLength <= (lengths[0] ?? briefingLength)) return {}
  const sources = { project: hook.project, team: teamIn(app, hook) }
  const context = queryWithTeam(app, sources, 'hook', (view, { subfolder, team }) => {
    const { lines, language } = composeBriefing(view, app.settings, { subfolder, team })
    return briefingParts(lines, language, lengths)[part - 1]
  })
  return { context }
}

export function deferBriefing(app: App, hook: HookContext): void {
  const context = readRecallState(app, hook)
  if (!context.briefing) saveRecallState(app, hook, { ...context, briefingPending: true })
}

type Situation = SearchedWithTeam & { view: IndexView; context: RecallState }

/** For a prompt: the briefing if it is still due, or else what has been added to it since. */
export function catchUp(app: App, hook: HookContext, situation: Situation): Given {
  const { view, subfolder, team, signature: store, context } = situation
  const { briefing } = context
  if (context.briefingPending)
    return briefingFor(app, hook, situation, { mayEdit: true, withLaterParts: false })
  if (!briefing || (store !== '' && briefing.store === store) || app.settings.briefingLength === 0)
    return { text: '', quotes: [], context }

  const current = composeBriefing(view, app.settings, { subfolder, team })
  const wasTypedHere = ({ correction }: IndexEntry): boolean =>
    correction.sessionId === hook.session && correction.at >= briefing.since
  const { text, entries, isWhole } = composeNews(view, current, {
    since: briefing.since,
    quoteLength: app.settings.quoteLength,
    knows: (entry) => isInContext(context, entry) || wasTypedHere(entry),
  })
  const state = { ...briefing, store: isWhole ? store : briefing.store, holdsAll: current.unfitCount === 0 }
  // They count as shown too, so that this very prompt's search does not give them again.
  return { text, quotes: entries, context: { ...afterShowing(context, entries), briefing: state } }
}

function briefingFor(
  app: App,
  hook: HookContext,
  situation: Situation,
  { mayEdit, withLaterParts }: Start,
): Given {
  const { view, subfolder, team, signature: store } = situation
  const context = { ...situation.context, briefingPending: false }
  const since = app.now()
  if (!mayEdit || app.settings.briefingLength === 0) {
    const { text, quotes } = standingBlock(view, app.settings.quoteLength, (entry) =>
      isInContext(context, entry),
    )
    return {
      text,
      quotes,
      context: { ...afterShowing(context, quotes), briefing: { since, store, holdsAll: false } },
    }
  }
  const { lines, language, unfitCount } = composeBriefing(view, app.settings, { subfolder, team })
  const [text = '', ...later] = briefingParts(lines, language, hook.host.limits.briefingParts ?? [])
  const isWhole = withLaterParts || later.length === 0
  const quotes = isWhole ? lines : lines.filter((line) => text.includes(line.text))
  const briefing = { since, store: isWhole ? store : '', holdsAll: unfitCount === 0 }
  return { text, quotes, context: { ...afterBriefing(context, quotes), briefing } }
}

/** Tells the user once per session of unreadable lines, which would otherwise drop out of recall unnoticed. */
export function unreadableNotice(app: App, hook: HookContext, { searchIndex }: Searched): string | undefined {
  const count = searchIndex.unreadableLines
  if (count === 0 || hook.agent || !firstTime(app.dataDir, hook, 'session', 'unreadable-lines'))
    return undefined
  const lines = `${counted(count, 'line')} of ${correctionsFile(app.dataDir)}`
  return `otw cannot read ${lines}, so their words are not recalled. Run: ${otwCommand(app)} doctor`
}
