import { finishedTurnOf } from '../../core/review/finished-turn.ts'
import { reviewTurn } from '../../core/review/review-turn.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { HookReply, StopEvent } from '../../hosts/hook-protocol.ts'
import { readLastTurn } from '../../hosts/last-turn.ts'
import { isWithin } from '../../store/project.ts'
import { readRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/visit.ts'
import { readSendBacks, saveSendBacks } from './send-backs.ts'

const MAX_SEND_BACKS = 2

/** Codex obeys a Stop hook for ever, so a second send-back happens only once it has been counted on disk. */
export async function reviewLastTurn(app: App, visit: Visit, stop: StopEvent): Promise<HookReply> {
  const { entries } = readLastTurn(visit.host, visit.transcript ?? '')
  if (entries.length === 0) return {}
  const turn = { ...finishedTurnOf(entries, visit.folder), message: stop.message }
  const required = readRequiredChecks(app.home).filter(({ folder }) =>
    isWithin(visit.project?.folder ?? '', folder),
  )
  const review = reviewTurn(turn, app.settings.review, required)

  const id = shortId(visit.turn ?? `${entries[0]?.id} ${entries[0]?.at}`)
  const stored = readSendBacks(app, visit)
  const sent = stop.continued || stored.turn === id ? stored : { turn: id, evidence: [] }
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
  if (stop.continued && !counted) return {}
  const { composeSendBack } = await import('./compose.ts')
  return { block: await composeSendBack(app, visit, turn, review) }
}
