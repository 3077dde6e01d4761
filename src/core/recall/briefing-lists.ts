import type { Correction, Kind } from '../corrections/correction.ts'
import { isGuess, isLasting } from '../corrections/lasting.ts'
import { append, groupBy } from '../group-by.ts'
import { facetKey } from './keys.ts'
import { GLOBAL_PARTITION, type Links, posting } from './search-index.ts'

/* The index keeps the briefing's candidates in order, so that a hook reads only those that fit. */

export type Section = 'lasting' | 'one-task'

/** What the briefing's order needs of a correction. */
export type Candidacy = Pick<Correction, 'pinned' | 'standing'> & { section?: Section; subfolder: string }

type Saying = { number: number; card: Candidacy & { words: readonly number[] }; linked: Links }
type Candidate = { number: number; weight: number; lastSaid: number; section: Section; places: Set<string> }

/** A rule's first saying often reads as a one-off. The other kinds are mostly reports of a bug. */
const RULE_LIKE: readonly (Kind | undefined)[] = ['preference', 'scope', 'ignored', 'stopped']

/** More than the longest briefing holds. */
const MOST_CANDIDATES = 1500
const MOST_LATEST = 20

const WEIGHTS = { pinned: 128, standing: 64, mostTimes: 63 }

/** A quote with this many words of its own makes its point, and a longer one is no better. */
const ENOUGH_WORDS = 6

export function candidacyOf(correction: Correction, meansSomething: boolean): Candidacy {
  const { pinned, standing, subfolder = '' } = correction
  return { pinned, standing, subfolder, section: meansSomething ? sectionOf(correction) : undefined }
}

function sectionOf(correction: Correction): Section | undefined {
  if (isLasting(correction)) return 'lasting'
  const isException = correction.relates?.as === 'reverses'
  return !isGuess(correction) && (isException || RULE_LIKE.includes(correction.kind)) ? 'one-task' : undefined
}

/** For each section the keys of its lists, the nearest to `subfolder` first. Keys side by side are equally near. */
export function briefingKeys(section: Section, subfolder: string): number[][] {
  const parts = subfolder.split('/').filter(Boolean)
  const above = parts.map((_, depth) => `/${parts.slice(0, depth).join('/')}`)
  return [[`/${subfolder}`, GLOBAL_PARTITION], above, ['']].map((places) =>
    places.map((place) => facetKey(section, place)),
  )
}

export function briefingLists(partition: string, sayings: readonly Saying[]): Map<number, number[]> {
  const eligible = sayings.filter(({ card }) => card.section)
  const candidates = [...groupBy(eligible, ({ linked }) => linked.group).values()].map(candidateOf)
  const byNumber = new Map(candidates.map((candidate) => [candidate.number, candidate]))
  // What takes a correction back also takes over its place in the order.
  for (const { number, linked } of eligible) {
    const [earlier, later] = [byNumber.get(number), byNumber.get(linked.reversedBy[0] ?? -1)]
    if (earlier && later?.section === 'lasting') later.weight |= earlier.weight & WEIGHTS.standing
  }

  const lists = new Map<number, number[]>()
  candidates.sort((a, b) => b.lastSaid - a.lastSaid)
  for (const { number } of candidates.filter(({ section }) => section === 'lasting').slice(0, MOST_LATEST))
    append(lists, facetKey('latest'), posting(number, 1))
  for (const { number, weight, section, places } of candidates.sort((a, b) => b.weight - a.weight)) {
    for (const place of partition === GLOBAL_PARTITION ? ['', GLOBAL_PARTITION] : ['', ...places])
      append(lists, facetKey(section, place), posting(number, weight))
  }
  for (const [key, list] of lists) lists.set(key, [list.length].concat(list.slice(0, MOST_CANDIDATES)))
  return lists
}

/** Picks one of a group of repeats: the most detailed, since a repeat is often just "I said pnpm". */
function candidateOf(repeats: readonly Saying[]): Candidate {
  const lasting = repeats.filter(({ card }) => card.section === 'lasting')
  const worth = ({ card, linked }: Saying): number =>
    (card.pinned ? 100 : 0) + (linked.reversedBy.length ? 0 : 10) + Math.min(card.words.length, ENOUGH_WORDS)
  const best = (lasting.length > 0 ? lasting : repeats).reduce((a, b) => (worth(b) >= worth(a) ? b : a))
  const weight =
    (best.card.pinned ? WEIGHTS.pinned : 0) +
    (lasting.some(({ card }) => card.standing) ? WEIGHTS.standing : 0) +
    Math.min(best.linked.times, WEIGHTS.mostTimes)
  return {
    number: best.number,
    lastSaid: best.linked.lastSaid,
    section: lasting.length > 0 ? 'lasting' : 'one-task',
    weight: lasting.length > 0 ? weight : 1,
    places: new Set(repeats.map(({ card }) => `/${card.subfolder}`)),
  }
}
