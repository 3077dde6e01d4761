import { isInquiry } from './inquiry.ts'
import { type Match, rank } from './rank.ts'
import { type Quote, withReversals } from './reversals.ts'
import type { IndexEntry, IndexView } from './search-index.ts'
import { typedPart } from './typed-part.ts'

/** The least score of the first quote and of each further one, and the most quotes. */
const BARS = {
  work: { first: 0.27, further: 0.22, most: 6 },
  inquiry: { first: 0.55, further: 0.55, most: 2 },
}
const LEAST_SHARE_OF_BEST = 0.3
export const STRONG = 0.75

/** Where even the best match is not strong, the last places are nearly always noise. */
const MOST_WITHOUT_A_STRONG = 4

const CANDIDATES = 24

export type Reason =
  'weak' | 'far-behind' | 'not-strong' | 'one-task' | 'repeat' | 'no-room' | 'already-shown'

type Miss = { entry: IndexEntry; match: Match; reason: Reason }

export type Selection = {
  /** One that came along because it reverses a match has that match's score. */
  picks: (Quote & { match: Match })[]
  misses: Miss[]
}

export type PickOptions = {
  /** False keeps only strong matches. */
  wide: boolean
  /** Whether the agent can still be expected to heed an earlier showing. */
  isInContext(entry: IndexEntry, isStrong: boolean): boolean
  /** Also reads the corrections whose score rules them out, which a hook has no time for. */
  explain?: boolean
}

/** Chooses the quotes for a prompt. Empty places stay empty: a short list beats an unrelated one. */
export function pickQuotes(
  view: IndexView,
  prompt: string,
  { wide, isInContext, explain }: PickOptions,
): Selection {
  const selection: Selection = { picks: [], misses: [] }
  const placed = new Set<number>()
  const typed = typedPart(prompt)
  const bar = isInquiry(typed) ? BARS.inquiry : BARS.work
  let best: number | undefined

  function reasonByScore(score: number): Reason | undefined {
    if (score < (best === undefined ? bar.first : bar.further)) return 'weak'
    if (!wide && score < STRONG) return 'not-strong'
    if (score < (best ?? 0) * LEAST_SHARE_OF_BEST) return 'far-behind'
    const most = (best ?? score) >= STRONG ? bar.most : Math.min(bar.most, MOST_WITHOUT_A_STRONG)
    return placed.size >= most ? 'no-room' : undefined
  }

  for (const match of rank(view, typed, CANDIDATES)) {
    const ruledOut = reasonByScore(match.score)
    if (ruledOut && !explain) break
    const entry = view.entry(match.number)
    if (!entry || selection.picks.some((pick) => pick.correction.id === entry.correction.id)) continue
    const isStrong = match.score >= STRONG
    const { durable, pinned } = entry.correction
    const reason =
      ruledOut ??
      (placed.has(entry.group) ? 'repeat' : durable || pinned || isStrong ? undefined : 'one-task')
    if (reason) {
      selection.misses.push({ entry, match, reason })
      continue
    }
    best ??= match.score
    for (const quote of withReversals(view, entry)) {
      if (placed.has(quote.group)) continue
      const left =
        placed.size >= BARS.work.most ? 'no-room' : isInContext(quote, isStrong) ? 'already-shown' : undefined
      // What is already in the conversation keeps its place, or asking twice would dredge up weaker matches.
      placed.add(quote.group)
      if (left) selection.misses.push({ entry: quote, match, reason: left })
      else selection.picks.push({ ...quote, match })
    }
  }
  return selection
}
