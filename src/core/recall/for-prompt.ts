import type { Settings } from '../settings/settings.ts'
import { languageOf } from '../text/language.ts'
import { byteLength, composeBlock, MOST_BYTES, type Occasion } from './block.ts'
import { pickQuotes, type Selection } from './pick.ts'
import type { IndexView } from './search-index.ts'
import { afterShowing, isInContext, type Shown } from './shown.ts'

export type RecallSettings = Pick<Settings, 'recallWide' | 'quoteLength'>

export type PromptRecall = Selection & { block: string }

type Options = { explain?: boolean; mostBytes?: number; team?: IndexView }

/** What the prompt hook adds for `prompt`, in a context that already holds `shown`. The user's own words come first. */
export function recallForPrompt(
  view: IndexView,
  prompt: string,
  { recallWide, quoteLength }: RecallSettings,
  shown: Shown,
  { explain = false, mostBytes = MOST_BYTES, team }: Options = {},
): PromptRecall {
  function search(among: IndexView, known: Shown, occasion: Occasion, room: number): PromptRecall {
    const { picks, misses } = pickQuotes(among, prompt, {
      wide: recallWide,
      isInContext: (entry, isStrong) => isInContext(known, entry, isStrong),
      explain,
    })
    const language = languageOf(prompt)
    const { text, quotes } = composeBlock(picks, { occasion, language, quoteLength, mostBytes: room })
    for (const pick of picks)
      if (!quotes.includes(pick)) misses.push({ entry: pick, match: pick.match, reason: 'no-room' })
    return { picks: quotes, misses, block: text }
  }

  const own = search(view, shown, shown.cautioned ? 'more' : 'prompt', mostBytes)
  if (!team) return own
  const shared = search(team, afterShowing(shown, own.picks), 'team', mostBytes - byteLength(own.block))
  return {
    picks: [...own.picks, ...shared.picks],
    misses: [...own.misses, ...shared.misses],
    block: [own.block, shared.block].filter(Boolean).join('\n\n'),
  }
}
