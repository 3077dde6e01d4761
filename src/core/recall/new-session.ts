import type { Correction } from '../corrections/correction.ts'
import { type Briefing, type BriefingSettings, composeBriefing } from './briefing.ts'
import { indexInMemory } from './build-index.ts'
import { type PromptRecall, type RecallSettings, recallForPrompt } from './for-prompt.ts'
import type { Quote } from './reversals.ts'
import { type IndexView, viewOf } from './search-index.ts'
import { afterBriefing, afterShowing, NOTHING_SHOWN } from './shown.ts'
import { standingBlock } from './standing.ts'
import type { TeamView } from './team.ts'

/** `picks`, `misses` and `block` are what search finds, whether or not the briefing holds it. */
export type SessionRecall = PromptRecall & {
  standing: Quote[]
  standingBlock: string
  /** With a `briefingLength` of 0 it holds the standing corrections. */
  briefing: Briefing
  /** What the prompt hook adds to a context that has had that briefing. */
  added: string
}

/** Enough to name every pinned correction that did not fit. */
const MOST_UNFIT = 200

/** What a new session is given at its start, and then with `prompt` as its first message. */
export function recallInNewSession(
  view: IndexView,
  prompt: string,
  settings: RecallSettings & BriefingSettings,
  subfolder = '',
  team?: TeamView,
): SessionRecall {
  const { text, quotes } = standingBlock(view, settings.quoteLength)
  const search = recallForPrompt(view, prompt, settings, afterShowing(NOTHING_SHOWN, quotes), {
    explain: true,
    team,
  })
  const briefing = composeBriefing(view, settings, { subfolder, mostUnfit: MOST_UNFIT, team })
  const found = { ...search, standing: quotes, standingBlock: text }
  if (settings.briefingLength > 0) {
    const briefed = afterBriefing(NOTHING_SHOWN, briefing.lines)
    const { block } = recallForPrompt(view, prompt, settings, briefed, { team })
    return { ...found, briefing, added: block }
  }
  const lines = quotes.map((quote) => ({ ...quote, section: 'lasting' as const, text: '' }))
  const unfit = briefing.unfit.filter(({ group }) => !quotes.some((quote) => quote.group === group))
  const unfitCount = briefing.unfitCount - (briefing.unfit.length - unfit.length)
  return { ...found, briefing: { ...briefing, text, lines, unfit, unfitCount }, added: search.block }
}

/** The same with no data folder. All of `corrections` count as one project's. */
export function recallFrom(
  corrections: readonly Correction[],
  prompt: string,
  settings: RecallSettings & BriefingSettings,
): SessionRecall {
  return recallInNewSession(viewOfAll(corrections), prompt, settings)
}

export function viewOfAll(corrections: readonly Correction[]): IndexView {
  const projects = corrections.map(({ project }) => project)
  return viewOf(indexInMemory(corrections, 'directory'), projects)
}
