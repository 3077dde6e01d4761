import { HOST_NAMES, type HostName } from '../../core/conversation/host-name.ts'
import { messageOf } from '../../core/result.ts'
import type { Tiers } from '../../core/routing/tiers.ts'
import { DAY } from '../../core/time.ts'
import { findCommand } from '../../hosts/processes/find-command.ts'
import { readStore, type Store } from '../../store/corrections-file.ts'
import { type Fault, readFault } from '../../store/last-fault.ts'
import { queuedNames } from '../../store/queue.ts'
import { lastHookRun } from '../../store/upkeep.ts'
import type { App } from '../app.ts'
import { describeStranded } from '../corrections/stranded.ts'
import { describeStrayCopies } from '../corrections/unreadable.ts'
import { improvementStatus } from '../improve/overview.ts'
import { type CodexTrust, codexTrust } from '../install/codex-trust.ts'
import { judgeModel } from '../judge/ask-model.ts'
import { isIgnored, type Project } from '../projects.ts'
import { type ExplainedBriefing, explainBriefing } from '../recall/explain.ts'
import { describeLeftOut, leftOutNearby } from '../recall/nearby.ts'
import { hostModels } from '../routing/models.ts'
import { refreshModels } from '../routing/refresh-models.ts'
import { describeUnknownHosts } from '../settings.ts'
import { ownVersion } from '../version.ts'
import { type JudgeStatus, judgeStatus } from './judge.ts'
import { countRecords, type RecordCounts } from './records.ts'

export type HostStatus = {
  host: HostName
  present: boolean
  lastHookRun?: number
  judgeModel: string
  tiers: Tiers
  unusedModels: string[]
  /** For a host that runs hooks only once the user has trusted them. */
  trust?: CodexTrust
}

export type Status = {
  version: string
  home: string
  configProblem?: string
  /** Parts of the data folder that could not be read. What they hold counts as nothing below. */
  readProblems: string[]
  /** Files and settings that are passed over. */
  warnings: string[]
  ignoredHere: boolean
  records: RecordCounts
  /** What a new session in this folder is given. */
  briefing?: ExplainedBriefing
  /** Corrections nearby that are left out here, and feedback that is worth a run of `improve`. */
  advice: string[]
  switches: Record<string, boolean | string>
  hosts: HostStatus[]
  queue: number
  judge?: JudgeStatus
  /** The latest fault of a hook or the worker, within a week. */
  fault?: Fault
}

const NO_RECORDS: Store = { corrections: [], quarantined: [], unreadableLines: [] }

/** Answers even when the data folder is broken, since that is when people ask. */
export async function readStatus(app: App, project: Project): Promise<Status> {
  const problems = new Set<string>()
  const tried = <T>(read: () => T): T | undefined => {
    try {
      return read()
    } catch (cause) {
      problems.add(messageOf(cause))
      return undefined
    }
  }

  const hosts: HostStatus[] = []
  for (const host of HOST_NAMES) {
    await refreshModels(app, host)
    const { tiers, unused } = hostModels(app, host)
    hosts.push({
      host,
      present: findCommand(host, app.env) !== undefined,
      lastHookRun: tried(() => lastHookRun(app.home, host)),
      judgeModel: judgeModel(app, host),
      tiers,
      unusedModels: unused,
      trust: host === 'codex' ? await codexTrust(app) : undefined,
    })
  }
  const store = tried(() => readStore(app.home)) ?? NO_RECORDS
  const fault = tried(() => readFault(app.home))
  // Whatever stops this stops the count of records too, which names it.
  const leftOut = await leftOutNearby(app, project).catch(() => undefined)
  const { capture, recall, recallWide, recallAtAction, routing, scope, guard, review, feedback } =
    app.settings
  return {
    version: ownVersion(app),
    home: app.home,
    configProblem: app.configProblem,
    warnings: [describeUnknownHosts(app) ?? [], tried(() => describeStrayCopies(app)) ?? []].flat(),
    ignoredHere: isIgnored(app, project.folder),
    records: countRecords(store, project),
    briefing: await explainBriefing(app, project).catch(() => undefined),
    advice: [
      ...(leftOut ? describeLeftOut(app, leftOut) : []),
      ...describeStranded(app, store.corrections),
      ...(tried(() => improvementStatus(app, project).advice) ?? []),
    ],
    switches: {
      capture,
      recall,
      recallWide,
      recallAtAction,
      routing,
      feedback: capture && feedback.enabled,
      guard: guard.preset,
      review: review.mode,
      scope,
    },
    hosts,
    queue: tried(() => queuedNames(app.home).length) ?? 0,
    judge: tried(() => judgeStatus(app)),
    fault: fault && app.now() - fault.at < 7 * DAY ? fault : undefined,
    readProblems: [...problems],
  }
}
