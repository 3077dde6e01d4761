import { composeBriefing } from '../../core/recall/briefing.ts'
import { briefingParts } from '../../core/recall/briefing-text.ts'
import type { Entry, View } from '../../core/recall/catalogue.ts'
import { composeNews } from '../../core/recall/news.ts'
import { afterBriefing, afterShowing, isInContext } from '../../core/recall/shown.ts'
import { standingBlock } from '../../core/recall/standing.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { hookProtocols } from '../../hosts/hook-protocols.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { consult } from './consult.ts'
import { nearbyNotice } from './nearby.ts'
import { type Context, noteShown, readContext, saveContext } from './showing.ts'

/** Text for the agent, the quotes in it, and the context once it has been given. */
export type Given = { text: string; quotes: Entry[]; context: Context }

export type Start = {
  /** False for a subagent that only reads. It gets the standing corrections and no more. */
  mayEdit: boolean
  /** The host also runs the hooks that give the later parts of a long briefing. */
  withLaterParts: boolean
}

/** Briefs a context that has begun. One that is resumed still has its briefing, and gets any news with a prompt. */
export async function giveBriefing(app: App, visit: Visit, start: Start): Promise<HookReply> {
  const { project } = visit
  const context = readContext(app, visit)
  if (!app.settings.recall || !project || context.briefing) return {}
  const store = storeSignature(app.home)
  if (store === '') {
    saveContext(app, visit, { ...context, briefing: { since: app.now(), store, holdsAll: true } })
    return {}
  }
  const found = await consult(app, project, 'hook', (view, { catalogue, subfolder }) => ({
    ...briefingFor(app, visit, { view, subfolder, store, context }, start),
    nearby: visit.agent ? undefined : nearbyNotice(app, project, catalogue),
  }))
  saveContext(app, visit, found?.context ?? { ...context, briefingPending: true })
  if (!found) return {}
  const notices = [noteShown(app, visit, found.quotes, 'start'), found.nearby]
  return { context: found.text, notice: notices.filter(Boolean).join('\n') }
}

/** These hooks run beside the first, so they read no state and write none. `part` counts from 1. */
export async function giveLaterPart(app: App, visit: Visit, part: number): Promise<HookReply> {
  const lengths = hookProtocols[visit.host].briefingParts ?? []
  const { recall, briefingLength } = app.settings
  if (!recall || !visit.project || briefingLength <= (lengths[0] ?? briefingLength)) return {}
  const context = await consult(app, visit.project, 'hook', (view, { subfolder }) => {
    const { lines, language } = composeBriefing(view, app.settings, { subfolder })
    return briefingParts(lines, language, lengths)[part - 1]
  })
  return { context }
}

export function deferBriefing(app: App, visit: Visit): void {
  const context = readContext(app, visit)
  if (!context.briefing) saveContext(app, visit, { ...context, briefingPending: true })
}

/** What a context is asked about: the corrections in scope, in the state that `store` is the signature of. */
type Situation = { view: View; subfolder: string; store: string; context: Context }

/** For a prompt: the briefing if it is still due, or else what has been added to it since. */
export function catchUp(app: App, visit: Visit, situation: Situation): Given {
  const { view, subfolder, store, context } = situation
  const { briefing } = context
  if (context.briefingPending)
    return briefingFor(app, visit, situation, { mayEdit: true, withLaterParts: false })
  if (!briefing || briefing.store === store || app.settings.briefingLength === 0)
    return { text: '', quotes: [], context }

  const current = composeBriefing(view, app.settings, { subfolder })
  const wasTypedHere = ({ correction }: Entry): boolean =>
    correction.sessionId === visit.session && correction.at >= briefing.since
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
  visit: Visit,
  situation: Situation,
  { mayEdit, withLaterParts }: Start,
): Given {
  const { view, subfolder, store } = situation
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
  const { lines, language, unfitCount } = composeBriefing(view, app.settings, { subfolder })
  const [text = '', ...later] = briefingParts(lines, language, hookProtocols[visit.host].briefingParts ?? [])
  const isWhole = withLaterParts || later.length === 0
  const quotes = isWhole ? lines : lines.filter((line) => text.includes(line.text))
  const briefing = { since, store: isWhole ? store : '', holdsAll: unfitCount === 0 }
  return { text, quotes, context: { ...afterBriefing(context, quotes), briefing } }
}
