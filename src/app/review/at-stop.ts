import type { Reply, Stop } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/hook-context.ts'

/** Any message can end a turn of unchecked edits, so only the transcript can tell that all is well. */
export async function reviewAtStop(app: App, visit: Visit, stop: Stop): Promise<Reply> {
  const { mode } = app.settings.review
  if (mode === 'off' || stop.backgroundWork || !visit.transcript) return {}
  const { reviewLastTurn } = await import('./last-turn.ts')
  return reviewLastTurn(app, visit, stop)
}
