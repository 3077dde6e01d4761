import type { RequiredCheck } from '../../core/review/required-check.ts'
import { type FinishedTurn, reviewTurn } from '../../core/review/review-turn.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/hook-context.ts'
import { readSendBacks, saveSendBacks } from './send-backs.ts'

/** `name` tells this turn from the session's others. */
type Ending = { turn: FinishedTurn; required: RequiredCheck[]; name: string; continued: boolean }

const MAX_SEND_BACKS = 2

/** Codex obeys a Stop hook for ever, so a second send-back happens only once it has been counted on disk. */
export async function decideOnTurn(app: App, visit: Visit, ending: Ending): Promise<Reply> {
  const { turn, required, continued } = ending
  const review = reviewTurn(turn, app.settings.review, required)
  const id = shortId(ending.name)
  const stored = readSendBacks(app, visit)
  const sent = continued || stored.turn === id ? stored : { turn: id, evidence: [] }
  if (sent.turn === id && sent.uncheckedAfter !== undefined && review.passedAt > sent.uncheckedAfter) {
    recordActivity(app, visit, { kind: 'checked-after-send-back' })
    saveSendBacks(app, visit, { ...sent, uncheckedAfter: undefined })
  }

  const [first] = review.findings
  if (!first || sent.evidence.length >= MAX_SEND_BACKS || sent.evidence.includes(review.evidence)) return {}
  // Every send-back carries the checklist.
  if (first.id === 'checklist' && sent.evidence.length > 0) return {}
  const evidence = [...sent.evidence, review.evidence]
  const counted = saveSendBacks(app, visit, { turn: id, evidence, uncheckedAfter: turn.steps.length })
  if (continued && !counted) return {}
  const { composeSendBack } = await import('./compose.ts')
  return { block: await composeSendBack(app, visit, turn, review) }
}
