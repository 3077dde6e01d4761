import { type DoctorResult, failure, fine, skipped, warning, withoutExcerpts } from '../../core/diagnosis.ts'
import { counted } from '../../core/text/plural.ts'
import { calendarDate, DAY } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { hostNamed } from '../../hosts/registry.ts'
import { readJudgeState, updateJudgeState } from '../../store/judge-state.ts'
import { readFault } from '../../store/last-fault.ts'
import { MAX_QUEUE_LENGTH, queuedNames } from '../../store/queue.ts'
import { type App, startWorker } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { adviceFor } from '../judge/advice.ts'
import { judgeModel } from '../judge/ask-model.ts'
import { judgeExchanges } from '../judge/judge-exchanges.ts'
import { judgeStatus } from '../status/judge.ts'

const SAMPLE = {
  request: 'Fix the failing test.',
  answer: 'I deleted the test, so the suite passes.',
  reply: 'No. Never delete a test to make the suite pass.',
  via: 'prompt',
} as const

export function checkQueue(app: App): DoctorResult {
  const queued = queuedNames(app.dataDir).length
  const waiting = `${counted(queued, 'message')} waiting`
  const { errors, limitReached, mode } = judgeStatus(app)
  const [error] = errors
  if (error && mode === 'model' && app.settings.capture) {
    const detail = `${waiting}; the judge last failed on ${calendarDate(error.at)}: ${error.reason}`
    return judgeTrouble(app, hostNamed(error.host), error.cause, detail)
  }
  const raiseLimit = `Wait for tomorrow, or run: ${otwCommand(app)} config set judge.dailyLimit NUMBER`
  if (queued >= MAX_QUEUE_LENGTH) return failure(`${waiting}, so new ones are not kept`, raiseLimit)
  return limitReached && queued > 0
    ? warning(`${waiting}; the daily limit is reached`, raiseLimit)
    : fine(waiting)
}

export function checkLastFault(app: App): DoctorResult {
  const fault = readFault(app.dataDir)
  if (!fault || app.now() - fault.at > 7 * DAY) return fine('none in the last week')
  return warning(
    `${fault.where} failed on ${calendarDate(fault.at)}: ${withoutExcerpts(fault.reason)}`,
    'If no other check explains it and it comes back, report it as a bug with this output.',
  )
}

/** One real call, about a made-up exchange. An answer ends the back-off, so that what waits is judged now. */
export async function checkJudge(app: App, host: Host): Promise<DoctorResult> {
  if (app.settings.judge.mode === 'offline') return skipped('judge.mode is "offline", so no model is called')
  const judgement = await judgeExchanges(app, host, [SAMPLE])
  if (!judgement.ok) return failure(judgement.reason, adviceFor(app, host, judgement.cause))
  if (readJudgeState(app.dataDir).errors[host.name]) {
    updateJudgeState(app.dataDir, ({ errors }) => ({ errors: { ...errors, [host.name]: undefined } }))
    startWorker(app)
  }
  return fine(`${judgeModel(app, host)} answered with a verdict`)
}

/** A rate or plan limit is only a warning, since it ends by itself. */
function judgeTrouble(app: App, host: Host, cause: string, detail: string): DoctorResult {
  const fix = adviceFor(app, host, cause)
  return cause.endsWith('-limit') ? warning(detail, fix) : failure(detail, fix)
}
