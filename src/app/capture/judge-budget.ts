import { isWaiting, PLAN_LIMIT_WAIT, waitAfter } from '../../core/capture/back-off.ts'
import { calendarDate } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { type JudgeError, type JudgeState, updateJudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'

export function backgroundCallsToday(app: App, state: JudgeState): number {
  return state.day === calendarDate(app.now()) ? state.calls : 0
}

export function countCalls(app: App, calls: number): void {
  updateJudgeState(app.dataDir, (state) => ({
    day: calendarDate(app.now()),
    calls: Math.max(0, backgroundCallsToday(app, state) + calls),
  }))
}

export function isOverDailyLimit(app: App, state: JudgeState): boolean {
  return backgroundCallsToday(app, state) >= app.settings.judge.dailyLimit
}

export function waitAfterError({ cause, count }: JudgeError): number {
  // Looking for a missing command is cheap, so there is no wait: judging starts as soon as it is installed.
  if (cause === 'missing') return 0
  return cause === 'plan-limit' ? PLAN_LIMIT_WAIT : waitAfter(count)
}

/** Whether the worker may call this host's model now. */
export function mayCallJudge(app: App, state: JudgeState, host: Host): boolean {
  const error = state.errors[host.name]
  return !isOverDailyLimit(app, state) && !(error && isWaiting(error.at, waitAfterError(error), app.now()))
}
