import type { HookReply, StopEvent } from '../../hosts/hook-protocol.ts'
import type { App } from '../app.ts'
import { captureStop } from '../capture/follow-turn.ts'
import { isSkillTurn } from '../improve/skill-turn.ts'
import { reviewAtStop } from '../review/at-stop.ts'
import { startWorker } from '../start-worker.ts'
import { savedNotices } from './notices.ts'
import { isPaused } from './pause.ts'
import { gatherReplies } from './replies.ts'
import { noteSchedule } from './schedule.ts'
import type { Visit } from './visit.ts'

export function endTurn(app: App, visit: Visit, stop: StopEvent): Promise<HookReply> {
  let improves = false
  return gatherReplies(app, visit, {
    async improve() {
      improves = isSkillTurn(app, visit)
      return improves ? (await import('../improve/skill.ts')).takeFindings(app, visit, stop) : undefined
    },
    // Findings speak of past failures, and are no claim about this turn's work.
    review: () => (improves || isPaused(app, visit) ? undefined : reviewAtStop(app, visit, stop)),
    schedule: () => noteSchedule(app, visit, stop.scheduledPrompts),
    notices: () => savedNotices(app, visit),
    async capture() {
      if (captureStop(app, visit, stop)) await startWorker(app)
      return undefined
    },
  })
}
