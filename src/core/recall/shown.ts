import type { IndexEntry } from './search-index.ts'

/** What recall has put into one context. It holds no text. */
export type Shown = {
  /** Prompts since the first quote was shown. */
  turn: number
  /** For each quote's group, the turn in which it was last shown. The oldest comes first. */
  groups: [group: number, turn: number][]
  /** The groups that the briefing gave. */
  briefed: number[]
  /** A block with the full closing words is in the context. */
  cautioned: boolean
}

export const NOTHING_SHOWN: Shown = { turn: 0, groups: [], briefed: [], cautioned: false }

/** After this many prompts a quote lies so far back that a strong match is worth its repeat. */
export const FADES_AFTER = 40
const MOST_REMEMBERED = 1000

/** One line of a long briefing is easily passed over, so a strong match brings it up once more. */
export function isInContext(
  { turn, groups, briefed }: Shown,
  { group }: IndexEntry,
  isStrong = false,
): boolean {
  const last = groups.find(([shown]) => shown === group)?.[1]
  if (briefed.includes(group)) return last !== undefined || !isStrong
  return last !== undefined && !(isStrong && turn - last >= FADES_AFTER)
}

export function afterShowing<S extends Shown>(shown: S, entries: readonly IndexEntry[]): S {
  const others = shown.groups.filter(([group]) => !entries.some((entry) => entry.group === group))
  const groups = [...others, ...entries.map(({ group }) => [group, shown.turn])]
  return { ...shown, groups: groups.slice(-MOST_REMEMBERED) }
}

export function afterBriefing<S extends Shown>(shown: S, entries: readonly IndexEntry[]): S {
  return { ...shown, briefed: [...shown.briefed, ...entries.map(({ group }) => group)] }
}
