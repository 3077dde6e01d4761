import type { Correction } from '../corrections/correction.ts'
import { SECOND } from '../time.ts'
import type { Activity } from './activity.ts'
import { type FollowUp, followUps } from './follow-ups.ts'
import { type Tallies, tallyActivity } from './tallies.ts'
import { type KindRate, type Rate, rateOf, ratesByKind, ratesByWeek, type Week, weekStart } from './weeks.ts'

export const DEFAULT_WEEKS = 12
export const MOST_WEEKS = 520

/** One repeat may be the judge's mistake. */
const REPEATS_OF_A_CANDIDATE = 2
/** A hook dates a correction just before it logs the prompt that held it. */
const LOGGING_DELAY = 10 * SECOND

export type Stats = Tallies & {
  /** When the first counted activity took place. Null if there is none. */
  since: number | null
  total: Rate
  weeks: Week[]
  byKind: KindRate[]
  /** Stored corrections that are in no rate, since the prompts around them were not counted. */
  notCounted: { outsidePeriod: number; notLive: number }
  corrections: FollowUp[]
  /** Those that keep coming back although they were shown. */
  candidates: FollowUp[]
  /** What a reader must know to read the figures rightly. */
  notes: string[]
}

const NOTES = [
  "Which messages are corrections, and which repeat an earlier one, is a model's guess.",
  'These are counts, not causes: your tasks and models change too.',
]

/** Covers the last `weeks` calendar weeks, or as much of them as the activity log does. */
export function computeStats(
  stored: readonly Correction[],
  log: readonly Activity[],
  { now, weeks }: { now: number; weeks: number },
): Stats {
  const start = weekStart(now, weeks - 1)
  const end = weekStart(now, -1)
  const activity = log.filter(({ at }) => at >= start && at < end).sort((a, b) => a.at - b.at)
  const since = activity[0]?.at ?? null
  const prompts = activity.filter(({ kind }) => kind === 'prompt')

  const firstPrompt = prompts[0]?.at ?? Infinity
  const weeksWithPrompts = new Set(prompts.map(({ at }) => weekStart(at)))
  const live = stored.filter(({ src }) => src === 'live')
  const counted = live.filter(
    ({ at }) => at >= firstPrompt - LOGGING_DELAY && weeksWithPrompts.has(weekStart(at)),
  )
  const corrections = followUps(stored, activity)
  return {
    since,
    total: rateOf(counted.length, prompts.length),
    weeks: prompts.length > 0 ? ratesByWeek(counted, prompts, { from: firstPrompt, to: now }) : [],
    byKind: ratesByKind(counted, prompts.length),
    notCounted: { outsidePeriod: live.length - counted.length, notLive: stored.length - live.length },
    corrections,
    candidates: corrections.filter(({ saidAgain }) => saidAgain >= REPEATS_OF_A_CANDIDATE),
    ...tallyActivity(activity),
    notes: [...NOTES, ...leftOutNote(live.length - counted.length, stored.length - live.length)],
  }
}

function leftOutNote(outsidePeriod: number, notLive: number): string[] {
  const parts = [
    outsidePeriod > 0 && `${outsidePeriod} from outside the counted period`,
    notLive > 0 && `${notLive} seeded, imported or added by hand`,
  ].filter(Boolean)
  return parts.length > 0 ? [`Corrections left out of the rates: ${parts.join(', and ')}.`] : []
}
