import { type Correction, KINDS, type Kind } from '../corrections/correction.ts'
import { calendarDate } from '../time.ts'

/** Under this many prompts, one correction more or less moves a rate by over three points. */
export const FEW_PROMPTS = 30

export type Rate = {
  prompts: number
  corrections: number
  /** Null when no prompt was counted. */
  per100: number | null
}

export type KindRate = Omit<Rate, 'prompts'> & { kind: Kind }

/** What a rate leaves out. With `incomplete`, the rate is a lower bound. */
export type Gaps = {
  incomplete: boolean
  /** Messages that still wait for the judge. */
  unjudged: number
  /** The offline detector, which misses many corrections, stood in for the judge. */
  judgedOffline: boolean
}

type Dated = { at: number }

/** The messages that wait for the judge, and those that the offline detector has judged. */
export type Unjudged = { waiting: readonly Dated[]; offline: readonly Dated[] }

/** `start` is the local date of its Monday. */
export type Week = Rate & Gaps & { start: string; byKind: KindRate[] }

export function gapsOf({ waiting, offline }: Unjudged, counts: (message: Dated) => boolean): Gaps {
  const unjudged = waiting.filter(counts).length
  const judgedOffline = offline.some(counts)
  return { incomplete: unjudged > 0 || judgedOffline, unjudged, judgedOffline }
}

/** Local midnight on the Monday of the week that holds `at`, or of a week that many before it. */
export function weekStart(at: number, weeksBack = 0): number {
  const date = new Date(at)
  const monday = date.getDate() - ((date.getDay() + 6) % 7) - 7 * weeksBack
  return new Date(date.getFullYear(), date.getMonth(), monday).getTime()
}

export function rateOf(corrections: number, prompts: number): Rate {
  return {
    prompts,
    corrections,
    per100: prompts > 0 ? Math.round((1000 * corrections) / prompts) / 10 : null,
  }
}

/** The kinds that occur, commonest first. A correction that has no kind counts as `other`. */
export function ratesByKind(corrections: readonly Correction[], prompts: number): KindRate[] {
  return KINDS.flatMap((kind) => {
    const count = corrections.filter((correction) => (correction.kind ?? 'other') === kind).length
    return count > 0 ? { kind, corrections: count, per100: rateOf(count, prompts).per100 } : []
  }).sort((a, b) => b.corrections - a.corrections)
}

/** Every week from the one that holds `from` to the one that holds `to`, oldest first. */
export function ratesByWeek(
  corrections: readonly Correction[],
  prompts: readonly Dated[],
  unjudged: Unjudged,
  { from, to }: { from: number; to: number },
): Week[] {
  const weeks: Week[] = []
  for (let start = weekStart(from); start <= to; start = weekStart(start, -1)) {
    const end = weekStart(start, -1)
    const inWeek = ({ at }: Dated): boolean => at >= start && at < end
    const made = corrections.filter(inWeek)
    const typed = prompts.filter(inWeek).length
    weeks.push({
      start: calendarDate(start),
      ...rateOf(made.length, typed),
      ...gapsOf(unjudged, inWeek),
      byKind: ratesByKind(made, typed),
    })
  }
  return weeks
}
