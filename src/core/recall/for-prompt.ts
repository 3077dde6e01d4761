import type { Settings } from '../settings/settings.ts'
import { languageOf } from '../text/language.ts'
import { composeBlock } from './block.ts'
import { pickQuotes, type Selection } from './pick.ts'
import type { IndexView } from './search-index.ts'
import { isInContext, type Shown } from './shown.ts'

export type RecallSettings = Pick<Settings, 'recallWide' | 'quoteLength'>

export type PromptRecall = Selection & { block: string }

/** What the prompt hook adds for `prompt`, in a context that already holds `shown`. */
export function recallForPrompt(
  view: IndexView,
  prompt: string,
  { recallWide, quoteLength }: RecallSettings,
  shown: Shown,
  { explain = false, mostBytes }: { explain?: boolean; mostBytes?: number } = {},
): PromptRecall {
  const { picks, misses } = pickQuotes(view, prompt, {
    wide: recallWide,
    isInContext: (entry, isStrong) => isInContext(shown, entry, isStrong),
    explain,
  })
  const { text, quotes } = composeBlock(picks, {
    occasion: shown.cautioned ? 'more' : 'prompt',
    language: languageOf(prompt),
    quoteLength,
    mostBytes,
  })
  for (const pick of picks)
    if (!quotes.includes(pick)) misses.push({ entry: pick, match: pick.match, reason: 'no-room' })
  return { picks: quotes, misses, block: text }
}
