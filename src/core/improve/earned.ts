import type { Correction } from '../corrections/correction.ts'
import type { Activity } from '../stats/activity.ts'
import { withRepeats } from './change-of-mind.ts'
import { spelledOut } from './plain-remedies.ts'
import { codeOf, type Enforceable } from './remedy.ts'

/** A remedy with the corrections that ask for it, newest first. */
export type Wish = { remedy: Enforceable; corrections: Correction[] }

/**
 * The remedies to offer when the user repeats a correction that the agent had been shown. `sayings` are the
 * correction and its repeats, and come without a wish if they spell out no rule. `inForce` are the project's
 * corrections that have not been taken back.
 */
export function earnedBy(
  repeat: Correction,
  inForce: readonly Correction[],
  activity: () => readonly Activity[],
): { wishes: Wish[]; sayings: Correction[] } {
  const before = inForce.filter((other) => other.id !== repeat.id && other.at <= repeat.at).reverse()
  const linked = withRepeats([repeat.id], [repeat, ...before]).slice(1)
  const own = spelledOut(repeat)
  const remedies = own.length > 0 ? own : linked.flatMap(spelledOut)
  const spelled = (remedies.length > 0 ? before : []).map((other) => ({ other, said: spelledOut(other) }))
  const hasEarned = (earlier: readonly Correction[]): boolean =>
    earlier.length > 0 && hadSeen(repeat, earlier, activity)

  const wishes = [...new Map(remedies.map((remedy) => [codeOf(remedy, '/'), remedy]))].flatMap(
    ([code, remedy]): Wish[] => {
      const same = (each: Enforceable): boolean => codeOf(each, '/') === code
      const alike = spelled.filter(({ other, said }) => linked.includes(other) || said.some(same))
      const earlier = alike.map(({ other }) => other)
      // A repeat often leaves out what to use instead.
      const fullest = { ...alike.flatMap(({ said }) => said).find(same), ...remedy }
      return hasEarned(earlier) ? [{ remedy: fullest, corrections: [repeat, ...earlier] }] : []
    },
  )
  return { wishes, sayings: hasEarned(linked) ? [repeat, ...linked] : [] }
}

/** Whether the agent had seen one of the `earlier` corrections, typed in its session or recalled. */
function hadSeen(
  repeat: Correction,
  earlier: readonly Correction[],
  activity: () => readonly Activity[],
): boolean {
  if (earlier.some(({ sessionId }) => sessionId && sessionId === repeat.sessionId)) return true
  const past = activity().filter(({ at }) => at <= repeat.at)
  // What the repeat's own prompt recalled came too late to count. That prompt is logged after `repeat.at`, so
  // this finds the one before it.
  const lastPrompt = past.filter(({ kind, at }) => kind === 'prompt' && at < repeat.at).at(-1)?.at ?? 0
  return past.some(
    (entry) =>
      entry.kind === 'shown' &&
      (entry.where !== 'prompt' || entry.at <= lastPrompt) &&
      earlier.some(({ id }) => entry.ids?.includes(id)),
  )
}
