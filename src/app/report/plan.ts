import { storedFormsOf } from '../../core/capture/exchange-limits.ts'
import { JUDGE_INSTRUCTIONS } from '../../core/capture/judge-instructions.ts'
import { isRoutine } from '../../core/capture/routine.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { sha256Hex } from '../../core/text/hash.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { openVerdictCache, type Subject } from '../../store/verdict-cache.ts'
import type { App } from '../app.ts'
import type { HistoryScope } from '../history/find-transcripts.ts'
import { chosenModel, judgeModel, judgingHosts } from '../judge/ask-model.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'
import { refreshModels } from '../routing/models.ts'
import { type Gathered, gatherExchanges, type PastExchange } from './gather.ts'
import { planSearches, type RequestSearch } from './recurring-plan.ts'

export type ReportRequest = HistoryScope & { max: number; offline?: boolean; seed?: boolean }

/** The calls to one vendor, with the conversations that came from it and no others. */
export type JudgePlan = {
  host: Host
  model: string
  /** False if the host's command is not on the PATH. */
  available: boolean
  batches: PastExchange[][]
}

export type ReportPlan = Gathered & {
  offline: boolean
  seed: boolean
  /** Replies such as "yes" or "continue". They count as exchanges, and cost no call. */
  routine: number
  cached: number
  /** The verdicts that need no call. */
  known: ReadonlyMap<PastExchange, Verdict>
  judges: JudgePlan[]
  searches: RequestSearch[]
}

const KEY_LENGTH = 32

/** Reads the history and works out what would be sent where. Calls no model. */
export async function planReport(app: App, request: ReportRequest): Promise<ReportPlan> {
  const seed = request.seed === true
  requireSettings(app, seed)
  const gathered = gatherExchanges(app, request, request.max)
  const offline = request.offline === true || app.settings.judge.mode === 'offline'
  const cachedVerdict = offline ? undefined : openVerdictCache(app.dataDir, app.now())
  const known = new Map<PastExchange, Verdict>()
  let routine = 0
  for (const past of gathered.newest) {
    const isSettled = isRoutine(past.exchange.reply)
    const verdict = isSettled ? { correction: false as const } : cachedVerdict?.(subjectOf(app, past))
    if (verdict) known.set(past, verdict)
    if (isSettled) routine++
  }

  const judges: JudgePlan[] = []
  for (const host of offline ? [] : HOSTS) {
    const waiting = gathered.newest.filter((past) => past.host === host && !known.has(past))
    if (waiting.length === 0) continue
    const available = judgingHosts(app).includes(host)
    // The first call would do this, and the plan has to name the model that it will use.
    if (available && !chosenModel(app, host)) await refreshModels(app, host)
    judges.push({ host, model: judgeModel(app, host), available, batches: inBatches(waiting) })
  }
  const searches = planSearches(app, gathered, offline)
  return { ...gathered, offline, seed, routine, cached: known.size - routine, known, judges, searches }
}

export function requireSettings({ configProblem, settings }: App, seed: boolean): void {
  if (configProblem)
    throw new Error(`${configProblem}. Fix that first: the settings say which folders to leave out`)
  if (seed && !settings.capture)
    throw new Error(
      '--seed stores corrections, and the setting "capture" is off; switch it on or leave out --seed',
    )
}

/** The key changes with the judge's instructions and with a model that the user chose, so both judge anew. */
export function subjectOf(app: App, { exchange, at, host, project }: PastExchange): Subject {
  const { reply, answer, via } = exchange
  // The key leaves out the request: forgetting a message blanks the next one's, whose verdict still holds.
  const judged = [shortId(JUDGE_INSTRUCTIONS), host.name, chosenModel(app, host), at, answer, reply, via]
  const key = sha256Hex(JSON.stringify(judged)).slice(0, KEY_LENGTH)
  return { key, reply, fingerprints: storedFormsOf(reply).map(fingerprint), project: project?.key }
}

/** In the order in which they were said. */
function inBatches(newestFirst: readonly PastExchange[]): PastExchange[][] {
  return Array.from({ length: Math.ceil(newestFirst.length / BATCH_SIZE) }, (_, index) =>
    newestFirst.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE).reverse(),
  )
}
