import { type CapturedCorrection, correctionFrom } from '../../core/corrections/captured.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { pointOf, type Reported, type Summary, summarise } from '../../core/report/summary.ts'
import { visitedProjects } from '../../store/places.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { saveCaptured } from '../corrections/save.ts'
import { pastPlacer } from '../corrections/stranded.ts'
import { isIgnored } from '../projects.ts'
import { type JudgingOptions, judgePlan } from './judge-plan.ts'
import { type ReportPlan, requireSettings } from './plan.ts'
import { findRecurring } from './recurring.ts'

export type Seeded = { saved: number; duplicates: number; noFolder: number; global: number }

export type Report = Summary & {
  /** The exchanges that have a verdict, routine replies among them. */
  exchanges: number
  /** Newest first. */
  corrections: Reported[]
  /** Proposals to remember a request that keeps coming back. */
  recurring: Proposal[]
  /** All the exchanges in scope, before `max`. */
  found: number
  unjudged: number
  judge: 'model' | 'offline'
  calls: number
  failedBatches: number
  problems: string[]
  skipped: ReportPlan['skipped']
  seeded?: Seeded
}

/** Throws if it is stopped, or if the judge was needed and there is not one verdict to report. */
export async function runReport(app: App, plan: ReportPlan, options: JudgingOptions = {}): Promise<Report> {
  const { verdicts, calls, failedBatches, failures, cacheProblem } = await judgePlan(app, plan, options)
  options.signal?.throwIfAborted()
  if (failedBatches > 0 && verdicts.size === plan.routine) {
    throw new Error(
      `nothing could be judged: ${failures.join('; ')}. --offline gives a rougher report with no model`,
    )
  }

  const judged = plan.newest.filter((past) => verdicts.has(past))
  const placeOfPast = pastPlacer(app.userHome, [
    ...plan.folders,
    ...visitedProjects(app.dataDir, 'seen').map(({ folder }) => folder),
  ])
  const findings = judged.flatMap((past): CapturedCorrection | [] => {
    const verdict = verdicts.get(past)
    if (!verdict?.correction) return []
    const { project, remoteUrl, file, ...said } = past
    const place = project ? placeOfPast(project, remoteUrl()) : { project: '' }
    return {
      ...said,
      host: said.host.name,
      labels: verdict,
      place,
      src: 'history',
      judge: plan.offline ? 'offline' : undefined,
    }
  })
  const corrections = findings.map(reported)
  const seeded = plan.seed ? await seed(app, findings) : undefined
  const corrected = corrections.filter(({ durable }) => durable).map(pointOf)
  const recurring = await findRecurring(app, plan.searches, { signal: options.signal, corrected })
  return {
    exchanges: judged.length,
    corrections,
    recurring: recurring.proposals,
    ...summarise(
      corrections,
      judged.map(({ project }) => project?.folder),
    ),
    found: plan.found,
    unjudged: plan.newest.length - judged.length,
    judge: plan.offline ? 'offline' : 'model',
    calls: calls + recurring.calls,
    failedBatches,
    problems: [
      ...failures,
      ...(cacheProblem ? [`verdicts were not cached: ${cacheProblem}`] : []),
      ...recurring.problems,
    ],
    skipped: plan.skipped,
    seeded,
  }
}

function reported(finding: CapturedCorrection): Reported {
  const { quote, kind = 'other', point, durable, at, folder } = correctionFrom(finding)
  return { quote, kind, point, durable, at, host: finding.host, folder }
}

async function seed(app: App, findings: readonly CapturedCorrection[]): Promise<Seeded> {
  // Judging takes minutes, in which the user may have changed their mind.
  const current = withCurrentSettings(app)
  requireSettings(current, true)
  const placed = findings.filter(({ place }) => place.folder !== undefined)
  const wanted = placed.filter(({ place }) => !isIgnored(current, place.folder ?? ''))
  const { saved, duplicates } = await saveCaptured(current, wanted)
  return {
    saved: saved.length,
    duplicates,
    noFolder: findings.length - placed.length,
    global: saved.filter(({ global }) => global).length,
  }
}
