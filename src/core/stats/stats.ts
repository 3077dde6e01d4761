import type { Correction } from '../corrections/correction.ts'
import { SECOND } from '../time.ts'
import type { Activity } from './activity.ts'
import { type FollowUp, followUps } from './follow-ups.ts'
import { type Tallies, tallyActivity } from './tallies.ts'
import {
  type Gaps,
  gapsOf,
  type KindRate,
  type Rate,
  rateOf,
  ratesByKind,
  ratesByWeek,
  type Week,
  weekStart,
} from './weeks.ts'

export const DEFAULT_WEEKS = 12
export const MOST_WEEKS = 520

/** A correction counts as recurring once it was said this often. A single repeat may be the judge's mistake. */
const SAYINGS_THAT_COME_BACK = 3
/** A hook dates a correction just before it logs the prompt that held it. */
const LOGGING_DELAY = 10 * SECOND

/** `enforced`: a rule or a required check came from it. `reversed`: the user has taken it back. */
export type Settled = 'enforced' | 'reversed'

export type Stats = Tallies &
  Gaps & {
    /** When the first counted activity took place. Null if there is none. */
    since: number | null
    total: Rate
    weeks: Week[]
    byKind: KindRate[]
    /** Stored corrections that are in no rate, since the prompts around them were not counted. */
    notCounted: { outsidePeriod: number; notLive: number }
    /** Those that were shown. */
    corrections: FollowUp[]
    /** Those said three times or more, the last time in this period. */
    comingBack: (FollowUp & { settled?: Settled })[]
    /** Those of them that `improve` could still turn into a rule or a check. */
    candidates: Stats['comingBack']
    /** What a reader must know to read the figures rightly. */
    notes: string[]
  }

const NOTES = [
  "Which messages are corrections, and which repeat an earlier one, is a model's guess.",
  'These are counts, not causes: your tasks and models change too.',
]

export type StatsOptions = {
  now: number
  weeks: number
  /** The log is one project's, but for the judge's calls. */
  isOneProject?: boolean
  /** The messages that wait for the judge. */
  waiting?: readonly { at: number }[]
  /** Since when only the offline detector judges. */
  offlineSince?: number
  /** The ids of corrections that a rule or a check came from, and of those that were taken back. */
  enforced?: ReadonlySet<string>
  reversed?: ReadonlySet<string>
}

/** Covers the last `weeks` calendar weeks, or as much of them as the activity log does. */
export function computeStats(
  stored: readonly Correction[],
  log: readonly Activity[],
  { now, weeks, waiting = [], isOneProject, offlineSince = Infinity, enforced, reversed }: StatsOptions,
): Stats {
  const start = weekStart(now, weeks - 1)
  const end = weekStart(now, -1)
  const activity = log.filter(({ at }) => at >= start && at < end).sort((a, b) => a.at - b.at)
  const since = activity.find(({ kind }) => !isOneProject || kind !== 'judge-call')?.at ?? null
  const prompts = activity.filter(({ kind }) => kind === 'prompt')

  const firstPrompt = prompts[0]?.at ?? Infinity
  const weeksWithPrompts = new Set(prompts.map(({ at }) => weekStart(at)))
  const live = stored.filter(({ src }) => src === 'live')
  const counts = ({ at }: { at: number }): boolean =>
    at >= firstPrompt - LOGGING_DELAY && weeksWithPrompts.has(weekStart(at))
  const counted = live.filter(counts)
  const offline = [...counted.filter(({ judge }) => judge), ...prompts.filter(({ at }) => at > offlineSince)]
  const unjudged = { waiting: waiting.filter(counts), offline }
  const gaps = gapsOf(unjudged, counts)

  function settledOf({ id, repeats }: FollowUp): Settled | undefined {
    // Words that were said again after they were taken back hold once more.
    if (reversed?.has(repeats.at(-1) ?? id)) return 'reversed'
    return [id, ...repeats].some((each) => enforced?.has(each)) ? 'enforced' : undefined
  }
  const followed = followUps(stored, activity)
  const comingBack = followed
    .filter(({ said, lastSaid }) => said >= SAYINGS_THAT_COME_BACK && lastSaid >= start)
    .map((followUp) => ({ ...followUp, settled: settledOf(followUp) }))
  return {
    since,
    ...gaps,
    total: rateOf(counted.length, prompts.length),
    weeks: prompts.length > 0 ? ratesByWeek(counted, prompts, unjudged, { from: firstPrompt, to: now }) : [],
    byKind: ratesByKind(counted, prompts.length),
    notCounted: { outsidePeriod: live.length - counted.length, notLive: stored.length - live.length },
    corrections: followed.filter(({ shown }) => shown > 0),
    comingBack,
    candidates: comingBack.filter(({ settled }) => !settled),
    ...tallyActivity(activity),
    notes: [
      ...NOTES,
      ...leftOutNote(live.length - counted.length, stored.length - live.length),
      ...gapNotes(gaps),
    ],
  }
}

function gapNotes({ unjudged, judgedOffline }: Gaps): string[] {
  return [
    unjudged > 0 && `Incomplete: the judge has yet to read ${unjudged} of these prompts.`,
    judgedOffline &&
      'Incomplete: the offline detector stood in for the judge, and it misses many corrections.',
  ].flatMap((note) => note || [])
}

function leftOutNote(outsidePeriod: number, notLive: number): string[] {
  const parts = [
    outsidePeriod > 0 && `${outsidePeriod} from outside the counted period`,
    notLive > 0 && `${notLive} seeded, imported or added by hand`,
  ].filter(Boolean)
  return parts.length > 0 ? [`Corrections left out of the rates: ${parts.join(', and ')}.`] : []
}
