import type { Reply, Stop } from '../../hosts/host.ts'
import { type App, startWorker } from '../app.ts'
import { captureStop } from '../capture/follow-turn.ts'
import { isSkillTurn, takeFindings } from '../improve/skill.ts'
import { reviewAtStop } from '../review/at-stop.ts'
import type { Visit } from '../session/hook-context.ts'
import { savedNotices } from '../session/notices.ts'
import { isPaused } from '../session/pause.ts'
import { noteSchedule } from '../session/schedule.ts'
import { gatherReplies } from './parts.ts'

export function onStop(app: App, visit: Visit, stop: Stop): Promise<Reply> {
  let improves = false
  return gatherReplies(app, visit, {
    improve() {
      improves = isSkillTurn(app, visit)
      return improves ? takeFindings(app, visit, stop) : undefined
    },
    // Findings speak of past failures, and are no claim about this turn's work.
    review: () => (improves || isPaused(app, visit) ? undefined : reviewAtStop(app, visit, stop)),
    schedule: () => noteSchedule(app, visit, stop.scheduledPrompts),
    notices: () => savedNotices(app, visit),
    capture() {
      if (captureStop(app, visit, stop)) startWorker(app)
      return undefined
    },
  })
}
