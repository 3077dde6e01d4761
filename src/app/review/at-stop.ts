import { isWorthReviewing } from '../../core/review/claims.ts'
import type { HookReply, StopEvent } from '../../hosts/hook-protocol.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'

/** Opens the transcript only when there is a reason to look. */
export async function reviewAtStop(app: App, visit: Visit, stop: StopEvent): Promise<HookReply> {
  const { mode } = app.settings.review
  if (mode === 'off' || stop.backgroundWork || !visit.transcript) return {}
  if (mode !== 'always' && !stop.continued && !isWorthReviewing(stop.message)) return {}
  const { reviewLastTurn } = await import('./last-turn.ts')
  return reviewLastTurn(app, visit, stop)
}
