import { tally } from '../../core/group-by.ts'
import { messageOf } from '../../core/result.ts'
import type { Tiers } from '../../core/routing/tiers.ts'
import { DAY } from '../../core/time.ts'
import type { Trust } from '../../hosts/installer.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { findCommand } from '../../process/find-command.ts'
import { readStore, type Store } from '../../store/corrections-file.ts'
import { type Fault, readFault } from '../../store/last-fault.ts'
import { queuedNames } from '../../store/queue.ts'
import { lastHookRun } from '../../store/upkeep.ts'
import type { App } from '../app.ts'
import { describeStranded } from '../corrections/stranded.ts'
import { describeStrayCopies } from '../corrections/unreadable.ts'
import { improvementStatus } from '../improve/overview.ts'
import { ownVersion } from '../installation.ts'
import { fallbackModel, judgeModel } from '../judge/ask-model.ts'
import { isIgnored, type Project } from '../projects.ts'
import { type ExplainedBriefing, explainBriefing } from '../recall/explain.ts'
import { describeLeftOut, leftOutNearby } from '../recall/nearby.ts'
import { hostModels, refreshModels } from '../routing/models.ts'
import { describeUnknownHosts } from '../settings.ts'
import { type ListedShare, listShared } from '../share/list.ts'
import { type SyncStatus, syncStatus } from '../sync/status.ts'
import { type JudgeStatus, judgeStatus } from './judge.ts'
import { countRecords, type RecordCounts } from './records.ts'

export type HostStatus = {
  host: string
  present: boolean
  lastHookRun?: number
  judgeModel: string
  /** The provider lacks our default, so the session's own model judges. */
  judgeFellBack: boolean
  /** Absent for a host whose models we cannot call. */
  tiers?: Tiers
  unusedModels: string[]
  /** For a host that runs hooks only once the user has trusted them. */
  trust?: Trust['counts']
  trustSummary?: Omit<Trust, 'counts'>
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
  /** Absent unless this machine syncs. */
  sync?: SyncStatus
  /** The corrections in this repository's `.otw`, by what has become of them. Absent if there are none. */
  shared?: Record<ListedShare['state'], number>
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
  for (const host of HOSTS) {
    await refreshModels(app, host)
    const { tiers, unused = [] } = hostModels(app, host) ?? {}
    const trust = await host.installer?.trust?.read(app)
    hosts.push({
      host: host.name,
      present: findCommand(host.command, app.env) !== undefined,
      lastHookRun: tried(() => lastHookRun(app.dataDir, host.name)),
      judgeModel: judgeModel(app, host),
      judgeFellBack: fallbackModel(app, host) !== undefined,
      tiers,
      unusedModels: unused,
      trust: trust?.counts,
      trustSummary: trust && { summary: trust.summary, isComplete: trust.isComplete },
    })
  }
  const store = tried(() => readStore(app.dataDir)) ?? NO_RECORDS
  const fault = tried(() => readFault(app.dataDir))
  const leftOut = tried(() => leftOutNearby(app, project))
  const sync = tried(() => syncStatus(app))
  const { shares = [], problems: passedOver = [] } = tried(() => listShared(app, project)) ?? {}
  const states = Object.fromEntries(tally(shares.map(({ state }) => state)))
  const { capture, recall, recallWide, recallAtAction, routing, scope, guard, review, feedback } =
    app.settings
  return {
    version: ownVersion(app),
    home: app.dataDir,
    configProblem: app.configProblem,
    warnings: [
      describeUnknownHosts(app) ?? [],
      tried(() => describeStrayCopies(app)) ?? [],
      passedOver,
    ].flat(),
    ignoredHere: isIgnored(app, project.folder),
    records: countRecords(store, project),
    briefing: tried(() => explainBriefing(app, project)),
    advice: [
      ...(leftOut ? describeLeftOut(app, leftOut) : []),
      ...describeStranded(app, store.corrections),
      ...(tried(() => improvementStatus(app, project).advice) ?? []),
    ],
    sync,
    shared: shares.length > 0 ? { waiting: 0, accepted: 0, declined: 0, own: 0, ...states } : undefined,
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
    queue: tried(() => queuedNames(app.dataDir).length) ?? 0,
    judge: tried(() => judgeStatus(app)),
    fault: fault && app.now() - fault.at < 7 * DAY ? fault : undefined,
    readProblems: [...problems],
  }
}
