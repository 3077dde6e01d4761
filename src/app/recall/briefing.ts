import { composeBriefing } from '../../core/recall/briefing.ts'
import { briefingParts } from '../../core/recall/briefing-text.ts'
import type { Entry, View } from '../../core/recall/catalogue.ts'
import { composeNews } from '../../core/recall/news.ts'
import { afterBriefing, afterShowing, isInContext } from '../../core/recall/shown.ts'
import { standingBlock } from '../../core/recall/standing.ts'
import { counted } from '../../core/text/plural.ts'
import type { Reply } from '../../hosts/host.ts'
import { correctionsFile, storeSignature } from '../../store/corrections-file.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { Visit } from '../session/hook-context.ts'
import { consult, type Searched } from './consult.ts'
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
export function giveBriefing(app: App, visit: Visit, start: Start): Reply {
  const { project } = visit
  const context = readContext(app, visit)
  if (!app.settings.recall || !project || context.briefing) return {}
  if (storeSignature(app.home) === '') {
    saveContext(app, visit, { ...context, briefing: { since: app.now(), store: '', holdsAll: true } })
    return {}
  }
  const found = consult(app, project, 'hook', (view, searched) => ({
    ...briefingFor(app, visit, { ...searched, view, context }, start),
    nearby: visit.agent ? undefined : nearbyNotice(app, project, searched.catalogue),
    unreadable: unreadableNotice(app, visit, searched),
  }))
  saveContext(app, visit, found?.context ?? { ...context, briefingPending: true })
  if (!found) return {}
  const notices = [noteShown(app, visit, found.quotes, 'start'), found.nearby, found.unreadable]
  return { context: found.text, notice: notices.filter(Boolean).join('\n') }
}

/** These hooks run beside the first, so they read no state and write none. `part` counts from 1. */
export function giveLaterPart(app: App, visit: Visit, part: number): Reply {
  const lengths = visit.host.limits.briefingParts ?? []
  const { recall, briefingLength } = app.settings
  if (!recall || !visit.project || briefingLength <= (lengths[0] ?? briefingLength)) return {}
  const context = consult(app, visit.project, 'hook', (view, { subfolder }) => {
    const { lines, language } = composeBriefing(view, app.settings, { subfolder })
    return briefingParts(lines, language, lengths)[part - 1]
  })
  return { context }
}

export function deferBriefing(app: App, visit: Visit): void {
  const context = readContext(app, visit)
  if (!context.briefing) saveContext(app, visit, { ...context, briefingPending: true })
}

type Situation = Searched & { view: View; context: Context }

/** For a prompt: the briefing if it is still due, or else what has been added to it since. */
export function catchUp(app: App, visit: Visit, situation: Situation): Given {
  const { view, subfolder, signature: store, context } = situation
  const { briefing } = context
  if (context.briefingPending)
    return briefingFor(app, visit, situation, { mayEdit: true, withLaterParts: false })
  if (!briefing || (store !== '' && briefing.store === store) || app.settings.briefingLength === 0)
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
  const { view, subfolder, signature: store } = situation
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
  const [text = '', ...later] = briefingParts(lines, language, visit.host.limits.briefingParts ?? [])
  const isWhole = withLaterParts || later.length === 0
  const quotes = isWhole ? lines : lines.filter((line) => text.includes(line.text))
  const briefing = { since, store: isWhole ? store : '', holdsAll: unfitCount === 0 }
  return { text, quotes, context: { ...afterBriefing(context, quotes), briefing } }
}

/** A file that was saved in another shape can end all recall, and nobody would know. */
export function unreadableNotice(app: App, visit: Visit, { catalogue }: Searched): string | undefined {
  const count = catalogue.unreadableLines
  if (count === 0 || visit.agent || !firstTime(app.home, visit, 'session', 'unreadable-lines'))
    return undefined
  const lines = `${counted(count, 'line')} of ${correctionsFile(app.home)}`
  return `otw cannot read ${lines}, so their words are not recalled. Run: ${otwCommand(app)} doctor`
}
