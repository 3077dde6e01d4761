import { readMarkedFindings } from '../../core/improve/findings.ts'
import { composeBrief, HAND_BACK } from '../../core/improve/instructions.ts'
import { messageOf } from '../../core/result.ts'
import { printable } from '../../core/text/printable.ts'
import { SECOND } from '../../core/time.ts'
import type { Reply, Stop } from '../../hosts/host.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { type Project, requireProject } from '../projects.ts'
import type { HookContext } from '../session/hook-context.ts'
import { describeDiff, describeFindings, describeProposal, describeTotals } from './describe.ts'
import { MOST_COMPLAINTS, waitingComplaints, withPlainPatterns } from './improve.ts'
import { noteOffer } from './latest-offer.ts'
import { type FindingsReport, planImprovement, proposalsIn } from './plan.ts'
import { listProposals } from './proposals.ts'
import { recordPlan } from './record.ts'
import { readSafeguards } from './safeguards.ts'

/** The turn that a person began by typing the skill. The agent's findings are accepted only in that turn. */
type SkillTurn = { turn?: string; complaints: string[]; sentBack: boolean }

const SKILL_TURN: SessionState<SkillTurn> = {
  name: 'improve',
  lasts: 'session',
  empty: { complaints: [], sentBack: false },
}

export function isSkillTurn(app: App, hook: HookContext): boolean {
  const { turn, complaints } = readState(app.dataDir, hook, SKILL_TURN)
  return complaints.length > 0 && !hook.agent && turn === hook.turn
}

/** Stops accepting findings once a new turn begins. Where the host gives turns no id, every prompt begins one. */
export function leaveSkillTurn(app: App, hook: HookContext): undefined {
  const { turn, complaints } = readState(app.dataDir, hook, SKILL_TURN)
  if (complaints.length > 0 && !hook.agent && (turn === undefined || turn !== hook.turn))
    writeState(app.dataDir, hook, SKILL_TURN, SKILL_TURN.empty)
}

/** The user is waiting, and the hosts end a hook after 30 seconds. */
const BACK_TEST_PATIENCE = 5 * SECOND

export const NOTHING_WAITS = 'otw has no open feedback or repeated correction to analyse in this project.'

/** What the agent is told, and the complaints in it. Undefined if none waits. */
export function briefFor(app: App, project: Project): ReturnType<typeof composeBrief> | undefined {
  const waiting = waitingComplaints(app, project).slice(0, MOST_COMPLAINTS)
  return waiting.length > 0 ? composeBrief(waiting, readSafeguards(app, project)) : undefined
}

/** For a prompt in which a person typed the skill. */
export function giveBrief(app: App, hook: HookContext): Reply {
  try {
    const project = requireProject(hook.folder)
    const brief = briefFor(app, project)
    const complaints = brief?.complaints.map(({ id }) => id) ?? []
    writeState(app.dataDir, hook, SKILL_TURN, { turn: hook.turn, complaints, sentBack: false })
    if (brief) return { context: brief.text }
    const proposals = listProposals(app, project)
    noteOffer(app, project.folder, proposals.at(-1)?.code)
    return {
      context: `[off-the-wall] Self-improve brief. ${NOTHING_WAITS} Tell the user so in one line, and do nothing else.`,
      notice: [NOTHING_WAITS, ...proposals.flatMap(describeProposal), ...howToApply(proposals)].join('\n'),
    }
  } catch (cause) {
    return { block: `otw cannot self-improve: ${printable(messageOf(cause))}` }
  }
}

/** For the Stop of that turn. Invalid findings are sent back once, and change nothing. */
export async function takeFindings(app: App, hook: HookContext, { message }: Stop): Promise<Reply> {
  const slot = readState(app.dataDir, hook, SKILL_TURN)
  writeState(app.dataDir, hook, SKILL_TURN, SKILL_TURN.empty)
  const failed = (reason: string): Reply => ({
    notice: `otw recorded nothing: ${printable(reason)}. Type the skill again, or run: ${otwCommand(app)} improve`,
  })
  try {
    const project = requireProject(hook.folder)
    const waiting = waitingComplaints(app, project)
    const complaints = waiting.filter(({ id }) => slot.complaints.includes(id))
    if (complaints.length === 0) return { notice: NOTHING_WAITS }
    const findings = readMarkedFindings(message, complaints)
    if (!findings.ok) {
      if (slot.sentBack) return failed(findings.reason)
      writeState(app.dataDir, hook, SKILL_TURN, { ...slot, sentBack: true })
      return { block: `[off-the-wall] Nothing was recorded: ${printable(findings.reason)}. ${HAND_BACK}` }
    }
    const analysis = {
      complaints,
      patterns: withPlainPatterns(findings.value, complaints),
      left: waiting.length - complaints.length,
    }
    const plan = planImprovement(app, project, analysis, BACK_TEST_PATIENCE)
    await recordPlan(app, project, plan)
    noteOffer(app, project.folder, proposalsIn(plan.report).at(-1)?.code)
    return { notice: noticeOf(plan.report) }
  } catch (cause) {
    return failed(messageOf(cause))
  }
}

function noticeOf(report: FindingsReport): string {
  const [diff, ...others] = report.diffs
  return [
    `otw: ${describeTotals(report)}`,
    ...describeFindings(report).flat(),
    ...(diff ? describeDiff(diff) : []),
    ...others.map(({ file }) => `Likewise in ${printable(file)}.`),
    ...howToApply(proposalsIn(report)),
  ].join('\n')
}

function howToApply(proposals: readonly { code: string }[]): string[] {
  return proposals.map(({ code }) => `To apply ${code}, type: otw apply ${code}`)
}
