import type { Correction } from '../corrections/correction.ts'
import { catalogueInMemory } from './build-catalogue.ts'
import { type View, viewOf } from './catalogue.ts'
import { type PromptRecall, type RecallSettings, recallForPrompt } from './for-prompt.ts'
import type { Quote } from './reversals.ts'
import { afterShowing, NOTHING_SHOWN } from './shown.ts'
import { standingBlock } from './standing.ts'

export type SessionRecall = PromptRecall & { standing: Quote[]; standingBlock: string }

/** What a new session is given at its start, and then with `prompt` as its first message. */
export function recallInNewSession(view: View, prompt: string, settings: RecallSettings): SessionRecall {
  const { text, quotes } = standingBlock(view, settings.quoteLength)
  const recall = recallForPrompt(view, prompt, settings, afterShowing(NOTHING_SHOWN, quotes), {
    explain: true,
  })
  return { ...recall, standing: quotes, standingBlock: text }
}

/** The same with no data folder. All of `corrections` count as one project's. */
export function recallFrom(
  corrections: readonly Correction[],
  prompt: string,
  settings: RecallSettings,
): SessionRecall {
  return recallInNewSession(viewOfAll(corrections), prompt, settings)
}

export function viewOfAll(corrections: readonly Correction[]): View {
  const projects = corrections.map(({ project }) => project)
  return viewOf(catalogueInMemory(corrections, 'directory'), projects)
}
