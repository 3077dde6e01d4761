import { readSlot, type Slot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'

/** The turn that a person began by typing the skill. Findings count in no other. */
type SkillTurn = { turn?: string; complaints: string[]; sentBack: boolean }

export const SKILL_TURN: Slot<SkillTurn> = {
  name: 'improve',
  lasts: 'session',
  empty: { complaints: [], sentBack: false },
}

export function isSkillTurn(app: App, visit: Visit): boolean {
  const { turn, complaints } = readSlot(app.home, visit, SKILL_TURN)
  return complaints.length > 0 && !visit.agent && turn === visit.turn
}

/** A new turn ends the user's word, also where the host gives turns no id. */
export function leaveSkillTurn(app: App, visit: Visit): undefined {
  const { turn, complaints } = readSlot(app.home, visit, SKILL_TURN)
  if (complaints.length > 0 && !visit.agent && (turn === undefined || turn !== visit.turn))
    writeSlot(app.home, visit, SKILL_TURN, SKILL_TURN.empty)
}
