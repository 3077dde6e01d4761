import type { Entry, View } from './catalogue.ts'
import { type Match, rank } from './rank.ts'
import { type Quote, withReversals } from './reversals.ts'
import { T } from './tune.ts'

export const MOST_QUOTES = 6

const CANDIDATES = 24

export type Reason =
  'weak' | 'far-behind' | 'not-strong' | 'one-task' | 'repeat' | 'no-room' | 'already-shown'

export type Miss = { entry: Entry; match: Match; reason: Reason }

export type Selection = {
  /** One that came along because it reverses a match has that match's score. */
  picks: (Quote & { match: Match })[]
  misses: Miss[]
}

export type PickOptions = {
  /** False keeps only strong matches. */
  wide: boolean
  /** Whether the agent can still be expected to heed an earlier showing. */
  isInContext(entry: Entry, isStrong: boolean): boolean
  /** Also reads the corrections whose score rules them out, which a hook has no time for. */
  explain?: boolean
}

/** Chooses the quotes for a prompt. Empty places stay empty: a short list beats an unrelated one. */
export function pickQuotes(
  view: View,
  prompt: string,
  { wide, isInContext, explain }: PickOptions,
): Selection {
  const selection: Selection = { picks: [], misses: [] }
  const placed = new Set<number>()
  let best: number | undefined

  function reasonByScore(score: number): Reason | undefined {
    if (score < (best === undefined ? T.gate : T.floor)) return 'weak'
    if (!wide && score < T.strong) return 'not-strong'
    if (score < (best ?? 0) * T.keep) return 'far-behind'
    return placed.size >= MOST_QUOTES ? 'no-room' : undefined
  }

  for (const match of rank(view, prompt, CANDIDATES)) {
    const ruledOut = reasonByScore(match.score)
    if (ruledOut && !explain) break
    const entry = view.entry(match.number)
    if (!entry || selection.picks.some((pick) => pick.correction.id === entry.correction.id)) continue
    const isStrong = match.score >= T.strong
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
        placed.size >= MOST_QUOTES ? 'no-room' : isInContext(quote, isStrong) ? 'already-shown' : undefined
      // What is already in the conversation keeps its place, or asking twice would dredge up weaker matches.
      placed.add(quote.group)
      if (left) selection.misses.push({ entry: quote, match, reason: left })
      else selection.picks.push({ ...quote, match })
    }
  }
  return selection
}
