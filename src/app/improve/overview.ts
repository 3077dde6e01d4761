import { wordsOf } from '../../core/improve/complaint.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { counted } from '../../core/text/plural.ts'
import { readStore } from '../../store/corrections-file.ts'
import { readImprovements } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import { otwCommand } from '../installation.ts'
import { isIgnored, type Project } from '../projects.ts'
import { gatherComplaints } from './complaints.ts'
import { type Learned, listLearned } from './learned.ts'
import type { SourceQuote } from './plan.ts'

export type ImproveOverview = {
  /** What the next run would analyse, newest first. */
  open: (SourceQuote & { isFeedback: boolean; times: number })[]
  proposals: (Proposal & { quotes: SourceQuote[] })[]
  learned: (Learned & { quotes: SourceQuote[] })[]
}

const ENOUGH_COMPLAINTS = 3

export function overviewOf(app: App, project: Project): ImproveOverview {
  if (app.configProblem) throw new Error(app.configProblem)
  const stored = new Map(readStore(app.dataDir).corrections.map((correction) => [correction.id, correction]))
  const withQuotes = <T extends { corrections: string[] }>(item: T): T & { quotes: SourceQuote[] } => ({
    ...item,
    quotes: item.corrections
      .flatMap((id) => stored.get(id) ?? [])
      .map((each) => ({ id: each.id, at: each.at, words: wordsOf(each) })),
  })
  return {
    open: gatherComplaints(app, project).map(({ correction, ...rest }) => ({
      ...rest,
      at: correction.at,
      words: wordsOf(correction),
    })),
    proposals: listProposals(app, project).map(withQuotes),
    learned: listLearned(app, project).map(withQuotes),
  }
}

export function listProposals(app: App, project: Project): Proposal[] {
  return readImprovements(app.dataDir).proposals.filter(({ folder }) =>
    appliesIn(app, { folder }, project.folder),
  )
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
