import { describeAction, type Entry } from '../conversation/entry.ts'
import type { Surroundings } from '../guard/surroundings.ts'
import { wouldDeny } from '../guard/would-deny.ts'
import { asRequiredCheck, wouldHaveFired } from '../review/check-proposal.ts'
import { finishedTurnOf } from '../review/finished-turn.ts'
import { resolvePath } from '../shell/paths.ts'
import { type Enforceable, ruleOf } from './remedy.ts'

/** `text` is not masked yet. */
export type Firing = { at: number; text: string }

/** Where a remedy would have stepped in during one past turn. */
export function firingsIn(turn: readonly Entry[], remedy: Enforceable, around: Surroundings): Firing[] {
  if (remedy.kind === 'check') {
    const check = asRequiredCheck({ ...remedy, folder: around.project })
    const finished = finishedTurnOf(turn, around.project)
    const fired = check.ok && wouldHaveFired(check.value, finished)
    return fired ? [{ at: turn.at(-1)?.at ?? 0, text: `say: ${finished.message}` }] : []
  }
  const rule = remedy.kind === 'rule' ? ruleOf(remedy) : remedy.id
  return turn.flatMap((entry) => {
    if (entry.kind !== 'step' || entry.step.action.kind === 'other') return []
    const { action, cwd = '.' } = entry.step
    const fired = wouldDeny(rule, action, { ...around, cwd: resolvePath(around.project, cwd) })
    return fired
      ? [{ at: entry.at, text: describeAction(action).replaceAll(` ${around.project}/`, ' ') }]
      : []
  })
}
