import { existsSync } from 'node:fs'
import type { Reply } from '../../hosts/host.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import { queuedNames, queueFolder } from '../../store/queue.ts'
import { firstTime } from '../../store/sessions.ts'
import { type App, startWorker } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isOverDailyLimit, mayCallJudge } from './judge-budget.ts'

/** Starts the worker if something in the queue can move, and says once per session why it cannot. */
export function wakeWorker(app: App, hook: HookContext, hasNews: boolean): Reply {
  const { capture, judge } = app.settings
  if (!capture || !(hasNews || (existsSync(queueFolder(app.dataDir)) && queuedNames(app.dataDir).length > 0)))
    return {}
  if (judge.mode === 'offline') {
    startWorker(app)
    return {}
  }
  const state = readJudgeState(app.dataDir)
  if (hasNews || mayCallJudge(app, state, hook.host)) startWorker(app)

  const trouble = isOverDailyLimit(app, state)
    ? { cause: 'daily-limit', reason: `today's ${judge.dailyLimit} calls (judge.dailyLimit) are used up` }
    : state.errors[hook.host.name]
  if (!trouble || !firstTime(app.dataDir, hook, 'session', `judge-${trouble.cause}`)) return {}
  return {
    notice: `otw cannot look for corrections: ${trouble.reason}. Your messages stay queued. ${trouble.cause === 'logged-out' ? `${hook.host.model?.howToLogIn(app)}. ` : ''}Run: ${otwCommand(app)} status`,
  }
}
