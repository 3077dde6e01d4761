import { groupBy } from '../../core/group-by.ts'
import type { Complaint, Pattern } from '../../core/improve/complaint.ts'
import { readFindings } from '../../core/improve/findings.ts'
import { analysisInput, IMPROVE_INSTRUCTIONS, type Safeguards } from '../../core/improve/instructions.ts'
import { mayLast, plainPatterns } from '../../core/improve/plain-remedies.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { SECOND } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { askModel, judgingHosts } from '../judge/ask-model.ts'
import { isIgnored, type Project } from '../projects.ts'
import { findRecurring } from '../report/recurring.ts'
import { gatherComplaints } from './complaints.ts'
import { type Analysis, type FindingsReport, planImprovement } from './plan.ts'
import { planProjectSearch } from './project-requests.ts'
import { recordPlan } from './record.ts'
import { readSafeguards } from './safeguards.ts'

/** The most that one model is sent in a run. The rest wait for the next run. */
export const MOST_COMPLAINTS = 40

const BACK_TEST_PATIENCE = 30 * SECOND

export type ImproveOptions = {
  /** Ask no model, and take only the rules that the user spelled out. */
  offline?: boolean
  /** The same, and record nothing. */
  dryRun?: boolean
  /** Send everything to this host, whichever it was typed in. */
  host?: Host
  onAsking?(host: Host, complaints: number): void
  onSearching?(host: Host, messages: number): void
}

export type Improved = FindingsReport & {
  /** The hosts whose model analysed complaints. */
  asked: string[]
  /** Proposals to remember a request that keeps coming back. */
  recurring: Proposal[]
  /** Why the search for those fell short. */
  problems: string[]
}

/** Analyses what waits in a project, and records the result. Throws with nothing changed if the analysis fails. */
export async function improve(app: App, project: Project, options: ImproveOptions = {}): Promise<Improved> {
  const waiting = waitingComplaints(app, project)
  const batches = [...byHost(app, waiting, options)]
  const safeguards = readSafeguards(app, project)
  const analysis: Analysis = { complaints: [], patterns: [], left: 0 }
  for (const [host, batch] of batches) {
    const complaints = host ? batch.slice(0, MOST_COMPLAINTS) : batch
    if (host) options.onAsking?.(host, complaints.length)
    const patterns = withPlainPatterns(host ? await ask(app, host, complaints, safeguards) : [], complaints)
    analysis.patterns.push(...patterns)
    // Without a model, only complaints that gave a rule count as analysed. The others stay open.
    analysis.complaints.push(
      ...complaints.filter(({ id }) => host || patterns.some(({ from }) => from.includes(id))),
    )
  }
  analysis.left = waiting.length - analysis.complaints.length
  const plan = planImprovement(app, project, analysis, BACK_TEST_PATIENCE)
  if (!options.dryRun) await recordPlan(app, project, plan)

  const searches = planProjectSearch(app, project, isOffline(app, options))
  for (const { host, requests } of searches.flatMap(({ calls }) => calls))
    options.onSearching?.(host, requests.length)
  const corrected = plan.report.patterns.flatMap(({ quotes }) => quotes.map(({ words }) => words))
  const { proposals: recurring, problems } = await findRecurring(app, searches, {
    dryRun: options.dryRun,
    corrected,
  })
  return { ...plan.report, asked: batches.flatMap(([host]) => host?.name ?? []), recurring, problems }
}

const isOffline = ({ settings }: App, { offline, dryRun }: ImproveOptions): boolean =>
  offline || dryRun || settings.judge.mode === 'offline'

/** Throws where nothing may be learned. */
export function waitingComplaints(app: App, project: Project): Complaint[] {
  if (app.configProblem) throw new Error(app.configProblem)
  if (isIgnored(app, project.folder))
    throw new Error(`${project.folder} is listed under "ignore" in the settings, so nothing is learned in it`)
  return gatherComplaints(app, project)
}

/** Adds the rules that are spelled out in complaints which the model passed over, unless a model took them for one task's. */
export function withPlainPatterns(patterns: readonly Pattern[], complaints: readonly Complaint[]): Pattern[] {
  const cited = new Set(patterns.flatMap(({ from }) => from))
  return [
    ...patterns,
    ...plainPatterns(complaints.filter(({ id, correction }) => !cited.has(id) && mayLast(correction))),
  ]
}

/**
 * Groups complaints by the host that they were typed in, whose vendor has seen them already. Those under
 * `undefined` go to no model.
 */
function byHost(
  app: App,
  complaints: readonly Complaint[],
  options: ImproveOptions,
): Map<Host | undefined, Complaint[]> {
  const present = judgingHosts(app)
  const named = (name: string | undefined): Host | undefined => present.find((host) => host.name === name)
  const usual = complaints.map(({ correction }) => named(correction.host)).find(Boolean) ?? present[0]
  return groupBy(complaints, ({ correction: { host } }) =>
    isOffline(app, options) ? undefined : (options.host ?? (host ? named(host) : usual)),
  )
}

/** An invalid answer is sent back once, with the reason. */
async function ask(
  app: App,
  host: Host,
  complaints: Complaint[],
  safeguards: Safeguards,
  rejected?: string,
): Promise<Pattern[]> {
  const failure = (reason: string): Error =>
    new Error(
      `${reason.replace(/\.$/, '')}. Nothing was changed; try again, or run: ${otwCommand(app)} improve --offline`,
    )
  const input = { ...analysisInput(complaints, safeguards), rejected }
  const answer = await askModel(app, host, { instructions: IMPROVE_INSTRUCTIONS, input })
  if (!answer.ok) throw failure(answer.reason)
  const findings = readFindings(answer.text, complaints)
  if (findings.ok) return findings.value
  if (rejected) throw failure(`${host.command} gave an invalid answer twice (${findings.reason})`)
  return ask(app, host, complaints, safeguards, findings.reason)
}
