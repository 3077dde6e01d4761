import { type SourceQuote, wordsOf } from '../../core/improve/complaint.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { counted } from '../../core/text/plural.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { isIgnored, type Project } from '../projects.ts'
import { gatherComplaints } from './complaints.ts'
import { ruleDenying } from './denied-checks.ts'
import { type Learned, listLearned } from './learned.ts'
import { readProjectWords } from './project-words.ts'
import { listProposals, listSetAside } from './proposals.ts'

export type ImproveOverview = {
  /** What the next run would analyse, newest first. */
  open: (SourceQuote & { isFeedback: boolean; times: number })[]
  proposals: (Proposal & { quotes: SourceQuote[] })[]
  /** `deniedBy` is the guard rule that keeps a required check from being asked for. */
  learned: (Learned & { quotes: SourceQuote[]; deniedBy?: string })[]
  /** What was dismissed, removed or retired, newest first. Applying its code brings it back. */
  setAside: (Proposal & { quotes: SourceQuote[] })[]
}

const ENOUGH_COMPLAINTS = 3

export function overviewOf(app: App, project: Project): ImproveOverview {
  if (app.configProblem) throw new Error(app.configProblem)
  const words = readProjectWords(app, project)
  const withQuotes = <T extends { corrections: string[] }>(item: T): T & { quotes: SourceQuote[] } => ({
    ...item,
    quotes: words.quotes(item.corrections),
  })
  return {
    open: gatherComplaints(app, project).map(({ correction, ...rest }) => ({
      ...rest,
      at: correction.at,
      words: wordsOf(correction),
    })),
    proposals: listProposals(app, project, words).map(withQuotes),
    learned: listLearned(app, project).map((item) => ({
      ...withQuotes(item),
      deniedBy:
        item.remedy.kind === 'check' ? ruleDenying(app, project.folder, item.remedy.command) : undefined,
    })),
    setAside: listSetAside(app, project).map(withQuotes),
  }
}

/** For `status`. `advice` has a sentence when a run is worth making, and one when proposals wait. */
export function improvementStatus(
  app: App,
  project: Project,
): { open: number; worthARun: boolean; proposals: number; advice: string[] } {
  const open = isIgnored(app, project.folder) ? [] : gatherComplaints(app, project)
  const worthARun = open.length >= ENOUGH_COMPLAINTS || open.some(({ times }) => times > 1)
  const proposals = listProposals(app, project).length
  const otw = otwCommand(app)
  const advice = [
    ...(worthARun
      ? [
          `Enough feedback has gathered to learn from (${counted(open.length, 'complaint')}). Run: ${otw} improve`,
        ]
      : []),
    ...(proposals > 0
      ? [
          `${counted(proposals, 'proposal waits', 'proposals wait')} for your word. Run: ${otw} improve --list`,
        ]
      : []),
  ]
  return { open: open.length, worthARun, proposals, advice }
}
