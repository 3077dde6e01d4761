import { byteLength, commonLanguage, MOST_BYTES } from './block.ts'
import { type Briefing, isTakenBack } from './briefing.ts'
import { briefingLine, newsText } from './briefing-text.ts'
import { facetKey } from './keys.ts'
import { entriesUnder, type IndexEntry, type IndexView } from './search-index.ts'

export type News = { text: string; entries: IndexEntry[]; isWhole: boolean }

type Reader = {
  /** When the context was briefed. */
  since: number
  quoteLength: number
  knows(entry: IndexEntry): boolean
}

/** Leaves room for what the same prompt's search finds. */
const MOST_NEWS_BYTES = MOST_BYTES - 2000
const MOST_LATEST = 20

/** The lasting corrections that an open context lacks: those that its briefing would now hold, and any said since. */
export function composeNews(
  view: IndexView,
  briefing: Briefing,
  { since, quoteLength, knows }: Reader,
): News {
  const saidSince = entriesUnder(view, [facetKey('latest')], MOST_LATEST).filter(
    (entry) => entry.correction.at >= since && !isTakenBack(view, entry),
  )
  const all = [...briefing.lines.filter(({ section }) => section !== 'one-task'), ...saidSince]
  const lacking = [...new Map(all.map((entry) => [entry.group, entry])).values()]
    .filter((entry) => !knows(entry))
    .sort((a, b) => Number(!b.teammate) - Number(!a.teammate) || a.lastSaid - b.lastSaid)

  const entries: (IndexEntry & { text: string })[] = []
  let room = MOST_NEWS_BYTES
  for (const entry of lacking) {
    const text = briefingLine(entry, quoteLength)
    room -= byteLength(text) + 1
    if (room < 0) break
    entries.push({ ...entry, text })
  }
  const text = newsText(entries, commonLanguage(entries))
  return { text, entries, isWhole: entries.length === lacking.length }
}
