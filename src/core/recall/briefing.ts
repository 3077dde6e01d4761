import { isLasting } from '../corrections/lasting.ts'
import type { Settings } from '../settings/settings.ts'
import type { Language } from '../text/language.ts'
import { commonLanguage } from './block.ts'
import { briefingKeys, type Section } from './briefing-lists.ts'
import {
  type BriefingLine,
  briefingLine,
  briefingText,
  type Heading,
  headingsLength,
} from './briefing-text.ts'
import { facetKey } from './keys.ts'
import {
  countOf,
  type IndexEntry,
  type IndexView,
  numberOf,
  type PostingList,
  weightOf,
} from './search-index.ts'
import type { TeamView } from './team.ts'

export type BriefingSettings = Pick<Settings, 'briefingLength' | 'quoteLength'>

export type Briefing = {
  text: string
  /** As in the text: the lasting ones and then those about one task, each oldest first, and then the team's. */
  lines: BriefingLine[]
  language: Language
  /** The first of the lasting corrections that did not fit, in the order in which they would get in. */
  unfit: IndexEntry[]
  unfitCount: number
}

/** A shorter quote may still fit after a long one has not. Past this many, a hook stops looking. */
const MOST_MISSES = 5

/** The user's own come first, and leave at most this much of the room to the team's. */
const TEAMS_SHARE = 1 / 3

const ORDER: readonly Heading[] = ['lasting', 'one-task', 'team']

type Options = { subfolder?: string; mostUnfit?: number; team?: TeamView }

/** The corrections that a context is given at its start. It depends on nothing but its arguments, so it caches well. */
export function composeBriefing(
  view: IndexView,
  { briefingLength, quoteLength }: BriefingSettings,
  { subfolder = '', mostUnfit = MOST_MISSES, team }: Options = {},
): Briefing {
  const groups = new Set<number>()
  const lines: BriefingLine[] = []
  const shared = (team?.entries ?? [])
    .map((entry): BriefingLine => ({ ...entry, section: 'team', text: briefingLine(entry, quoteLength) }))
    .sort((a, b) => Number(b.correction.standing) - Number(a.correction.standing))
  const teamsLength = shared.reduce((sum, { text }) => sum + text.length + 1, headingsLength('team') + 1)
  const reserved = shared.length > 0 ? Math.min(teamsLength, briefingLength * TEAMS_SHARE) : 0
  let room = briefingLength - reserved

  function fill(section: Section, mostMisses: number): { unfit: IndexEntry[]; unread: number } {
    const unfit: IndexEntry[] = []
    let unread = countOf(view.lists(facetKey(section)))
    room -= headingsLength(section)
    for (const entry of inOrderOfPriority(view, briefingKeys(section, subfolder))) {
      unread--
      if (groups.has(entry.group) || isTakenBack(view, entry)) continue
      groups.add(entry.group)
      const text = unfit.length < MOST_MISSES ? briefingLine(entry, quoteLength) : undefined
      if (text !== undefined && text.length < room) {
        lines.push({ ...entry, section, text })
        room -= text.length + 1
      } else if (unfit.push(entry) >= mostMisses) break
    }
    return { unfit, unread }
  }

  const { unfit, unread } = fill('lasting', mostUnfit)
  if (shared.length > 0) room += reserved - headingsLength('team')
  for (const line of shared) {
    if (groups.has(line.group) || line.text.length >= room) continue
    groups.add(line.group)
    lines.push(line)
    room -= line.text.length + 1
  }
  if (unfit.length === 0) fill('one-task', MOST_MISSES)
  lines.sort((a, b) => ORDER.indexOf(a.section) - ORDER.indexOf(b.section) || a.lastSaid - b.lastSaid)
  const language = commonLanguage(lines)
  return { text: briefingText(lines, language), lines, language, unfit, unfitCount: unfit.length + unread }
}

/** An exception for one task leaves a rule standing, and no model's guess removes what the user has pinned. */
export function isTakenBack(view: IndexView, { correction, reversedBy }: IndexEntry): boolean {
  if (correction.pinned) return false
  return reversedBy.some((number) => {
    const later = view.entry(number)?.correction
    return later !== undefined && (isLasting(later) || !isLasting(correction))
  })
}

type Cursor = { list: PostingList; nearness: number; at: number; entry?: IndexEntry }

/** Merges lists that are each in order already, and reads a correction only when its turn may have come. */
function* inOrderOfPriority(view: IndexView, keys: readonly (readonly number[])[]): Generator<IndexEntry> {
  const cursors = keys.flatMap((equals, nearness) =>
    equals.flatMap((key) => view.lists(key)).map((list): Cursor => ({ list, nearness, at: 1 })),
  )
  const taken = new Set<number>()
  const postingAt = ({ list, at }: Cursor): number => list[at] as number
  function entryAt(cursor: Cursor): IndexEntry | undefined {
    cursor.entry ??= view.entry(numberOf(postingAt(cursor)))
    return cursor.entry
  }
  const isAhead = (a: Cursor, b: Cursor): boolean =>
    (weightOf(postingAt(a)) - weightOf(postingAt(b)) ||
      b.nearness - a.nearness ||
      (entryAt(a)?.lastSaid ?? 0) - (entryAt(b)?.lastSaid ?? 0)) > 0

  for (;;) {
    let best: Cursor | undefined
    for (const cursor of cursors) {
      while (cursor.at < cursor.list.length && taken.has(numberOf(postingAt(cursor)))) {
        cursor.at++
        cursor.entry = undefined
      }
      if (cursor.at < cursor.list.length && (!best || isAhead(cursor, best))) best = cursor
    }
    if (!best) return
    taken.add(numberOf(postingAt(best)))
    const entry = entryAt(best)
    if (entry) yield entry
  }
}
