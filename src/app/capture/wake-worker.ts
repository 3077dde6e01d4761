import { existsSync } from 'node:fs'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { queuedNames, queueFolder } from '../../store/queue.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../otw-command.ts'
import type { Visit } from '../session/visit.ts'
import { startWorker } from '../start-worker.ts'
import { isOverDailyLimit, mayCallJudge } from './judge-budget.ts'

/** Starts the worker if something in the queue can move, and says once per session why it cannot. */
export async function wakeWorker(app: App, visit: Visit, hasNews: boolean): Promise<HookReply> {
  const { capture, judge } = app.settings
  if (!capture || !(hasNews || (existsSync(queueFolder(app.home)) && queuedNames(app.home).length > 0)))
    return {}
  if (judge.mode === 'offline') {
    await startWorker(app)
    return {}
  }
  const state = readJudgeState(app.home)
  if (hasNews || mayCallJudge(app, state, visit.host)) await startWorker(app)

  const trouble = isOverDailyLimit(app, state)
    ? { cause: 'daily-limit', reason: `today's ${judge.dailyLimit} calls (judge.dailyLimit) are used up` }
    : state.errors[visit.host]
  if (!trouble || !firstTime(app.home, visit, 'session', `judge-${trouble.cause}`)) return {}
  return {
    notice: `otw cannot look for corrections: ${trouble.reason}. Your messages stay queued. Run: ${otwCommand(app)} status`,
  }
}
