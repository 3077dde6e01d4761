import type { Correction } from '../corrections/correction.ts'
import { linkedIds } from '../corrections/links.ts'
import { wordingOf } from '../recall/repeats.ts'
import { SECOND } from '../time.ts'
import type { Activity } from './activity.ts'

/** What became of a correction. It stands for its repeats too, since recall shows one of them for all. */
export type FollowUp = Pick<Correction, 'id' | 'quote' | 'at'> & {
  shown: number
  /** How often the user said it again after the agent had been shown it. */
  saidAgain: number
  /** The ids of all its repeats, before or after a showing. */
  repeats: string[]
  /** How often the user has said it in all, and when last. */
  said: number
  lastSaid: number
}

type Showings = { count: number; first: number }

const ONE_HOOK = { lasts: 10 * SECOND, lines: 8 }

/** The corrections that were shown or repeated, those said again most often first. */
export function followUps(corrections: readonly Correction[], activity: readonly Activity[]): FollowUp[] {
  const showings = showingsById(activity)
  return familiesOf(corrections)
    .flatMap(([original, ...repeats]) => {
      const own = [original, ...repeats].flatMap(({ id }) => showings.get(id) ?? [])
      // An import may bring a copy of what was said once.
      const again = repeats.filter(({ src }) => src !== 'import')
      if (own.length + again.length === 0) return []
      const firstShown = own.reduce((earliest, { first }) => Math.min(earliest, first), Infinity)
      return {
        id: original.id,
        quote: original.quote,
        at: original.at,
        shown: own.reduce((sum, { count }) => sum + count, 0),
        saidAgain: repeats.filter(({ src, at }) => src === 'live' && at > firstShown).length,
        repeats: repeats.map(({ id }) => id),
        said: 1 + again.length,
        lastSaid: (again.at(-1) ?? original).at,
      }
    })
    .sort((a, b) => b.saidAgain - a.saidAgain || b.shown - a.shown || b.said - a.said)
}

function showingsById(activity: readonly Activity[]): Map<string, Showings> {
  const showings = new Map<string, Showings>()
  for (const [index, entry] of activity.entries()) {
    if (entry.kind !== 'shown' || !Array.isArray(entry.ids)) continue
    // Saying it again recalls the original, and that showing came too late to prevent the repeat.
    // So it is dated by its prompt, which the same hook logs after dating the correction.
    const following = entry.where === 'prompt' ? activity.slice(index + 1, index + ONE_HOOK.lines) : []
    const prompt = following.find(
      ({ kind, project, at }) =>
        kind === 'prompt' && project === entry.project && at - entry.at < ONE_HOOK.lasts,
    )
    for (const id of entry.ids) {
      const { count = 0, first = (prompt ?? entry).at } = showings.get(id) ?? {}
      showings.set(id, { count: count + 1, first })
    }
  }
  return showings
}

type Family = [original: Correction, ...repeats: Correction[]]

/** A repeat has the same words in the same repository, or has been linked to its original. */
function familiesOf(corrections: readonly Correction[]): Family[] {
  const byId = new Map<string, Family>()
  const byWording = new Map<string, Family>()
  for (const correction of [...corrections].sort((a, b) => a.at - b.at)) {
    const { id, project, repository = project, quote } = correction
    const wording = repository + wordingOf(quote)
    const linked = linkedIds(correction, 'repeats')
      .map((original) => byId.get(original))
      .find(Boolean)
    const known = byWording.get(wording) ?? linked
    known?.push(correction)
    const family = known ?? [correction]
    byId.set(id, family)
    byWording.set(wording, family)
  }
  return [...new Set(byId.values())]
}
