import { calendarDate } from '../../core/time.ts'
import { HOST_NAMES } from '../../hosts/registry.ts'
import { readActivity } from '../../store/activity-log.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { isOverDailyLimit, waitAfterError } from '../capture/judge-budget.ts'

export type JudgeStatus = {
  mode: 'model' | 'offline'
  /** Of the worker and of commands alike. Only the worker's count against the limit. */
  callsToday: number
  tokensToday: number
  dailyLimit: number
  limitReached: boolean
  /** For each host whose last call failed. */
  errors: { host: string; at: number; cause: string; reason: string; retryAt: number }[]
}

export function judgeStatus(app: App): JudgeStatus {
  const state = readJudgeState(app.dataDir)
  const today = calendarDate(app.now())
  const calls = readActivity(app.dataDir).flatMap((activity) =>
    activity.kind === 'judge-call' && calendarDate(activity.at) === today ? activity : [],
  )
  return {
    mode: app.settings.judge.mode,
    callsToday: calls.length,
    tokensToday: calls.reduce((sum, { tokens }) => sum + tokens, 0),
    dailyLimit: app.settings.judge.dailyLimit,
    limitReached: isOverDailyLimit(app, state),
    errors: HOST_NAMES.flatMap((host) => {
      const error = state.errors[host]
      if (!error) return []
      const { at, cause, reason } = error
      return { host, at, cause, reason, retryAt: at + waitAfterError(error) }
    }),
  }
}
