import { HOUR, MINUTE, SECOND } from '../time.ts'

/** Failures in a row, and when the last one was. */
export type Failures = { count: number; at: number }

/** The first retry comes with the next prompt, since one failure is most often a blip. */
const WAITS = [0, 5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE]

export const PLAN_LIMIT_WAIT = HOUR

export function waitAfter(count: number): number {
  return WAITS[Math.min(count, WAITS.length) - 1] ?? 0
}

/** A clock that has been set back ends the wait. It would otherwise last as long as the jump. */
export function isWaiting(since: number, wait: number, now: number): boolean {
  return now >= since && now < since + wait
}
