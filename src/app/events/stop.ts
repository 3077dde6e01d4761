import type { Reply, Stop } from '../../hosts/host.ts'
import { type App, startWorker } from '../app.ts'
import { captureStop } from '../capture/follow-turn.ts'
import { isSkillTurn, takeFindings } from '../improve/skill.ts'
import { reviewAtStop } from '../review/at-stop.ts'
import type { HookContext } from '../session/hook-context.ts'
import { savedNotices } from '../session/notices.ts'
import { isPaused } from '../session/pause.ts'
import { noteSchedule } from '../session/schedule.ts'
import { gatherReplies } from './parts.ts'

export function onStop(app: App, hook: HookContext, stop: Stop): Promise<Reply> {
  let improves = false
  return gatherReplies(app, hook, {
    improve() {
      improves = isSkillTurn(app, hook)
      return improves ? takeFindings(app, hook, stop) : undefined
    },
    // A self-improve turn describes past failures, so its message is not reviewed as a claim.
    review: () => (improves || isPaused(app, hook) ? undefined : reviewAtStop(app, hook, stop)),
    schedule: () => noteSchedule(app, hook, stop.scheduledPrompts),
    notices: () => savedNotices(app, hook),
    capture() {
      if (captureStop(app, hook, stop)) startWorker(app)
      return undefined
    },
  })
}
