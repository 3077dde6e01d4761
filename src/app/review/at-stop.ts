import type { HookReply, StopEvent } from '../../hosts/hook-protocol.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'

/** Any message can end a turn of unchecked edits, so only the transcript can tell that all is well. */
export async function reviewAtStop(app: App, visit: Visit, stop: StopEvent): Promise<HookReply> {
  const { mode } = app.settings.review
  if (mode === 'off' || stop.backgroundWork || !visit.transcript) return {}
  const { reviewLastTurn } = await import('./last-turn.ts')
  return reviewLastTurn(app, visit, stop)
}
