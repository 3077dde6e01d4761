import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { type Complaint, type Pattern, type SourceQuote, sourceQuote } from '../../core/improve/complaint.ts'
import { contradict } from '../../core/improve/coverage.ts'
import type { Wish } from '../../core/improve/earned.ts'
import { type Proposal, proposalOf } from '../../core/improve/proposal.ts'
import { codeOf, isEnforceable, type Remedy } from '../../core/improve/remedy.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import type { PlannedFile } from '../review/init.ts'
import { lastingFolder } from '../scope.ts'
import { backTest } from './back-test.ts'
import { diffsOf, type FileDiff, planAdding } from './checklist-edits.ts'
import { coveredBy } from './coverage.ts'
import { listLearned } from './learned.ts'
import { readProjectWords } from './project-words.ts'
import { lastSaid, proposeRetiring } from './retire.ts'

export type { SourceQuote }

/** What became of one pattern. It is new unless its remedy is `covered`. */
export type Outcome = {
  status: 'new' | 'covered'
  summary?: string
  quotes: SourceQuote[]
  remedy: Remedy
  proposal?: Proposal
}

export type FindingsReport = {
  /** How many complaints were analysed, and how many are left for another run. */
  analysed: number
  left: number
  patterns: Outcome[]
  /** What the user has changed their mind about, with the words that say so. */
  retirement?: { quotes: SourceQuote[]; proposal: Proposal }
  diffs: FileDiff[]
}

export type Analysis = { complaints: Complaint[]; patterns: Pattern[]; left: number }

export type ImprovePlan = { report: FindingsReport; complaints: Complaint[]; files: PlannedFile[] }

type Cited = Pattern & { corrections: Correction[] }

/** Retiring comes first, since it makes way for the rest. */
export const proposalsIn = ({ retirement, patterns }: FindingsReport): Proposal[] =>
  [retirement, ...patterns].flatMap((each) => each?.proposal ?? [])

/** Works out all that an analysis would change, and changes nothing. `patience` is for the back-tests. */
export function planImprovement(
  app: App,
  project: Project,
  { complaints, left, patterns: found }: Analysis,
  patience: number,
): ImprovePlan {
  const folder = lastingFolder(app, project.folder)
  const words = readProjectWords(app, project)
  // Whether something in force already covers a remedy is checked here, and not left to the model.
  const checked = found.map((pattern): Pattern => {
    const by = coveredBy(app, project, pattern.remedy)
    return by ? { ...pattern, remedy: { kind: 'covered', by } } : pattern
  })
  const cited = merged(checked, folder).map((pattern): Cited => {
    const own = complaints.filter(({ id }) => pattern.from.includes(id)).map(({ correction }) => correction)
    return { ...pattern, corrections: [...new Map(own.map((each) => [each.id, each])).values()] }
  })

  // Where two disagree, the later holds.
  const inForce = listLearned(app, project)
    .filter(({ disabled }) => !disabled)
    .map(({ remedy, corrections }) => ({ remedy, corrections: words.named(corrections) }))
  const rivals = [...wishesAmong(cited), ...inForce]
  const patterns = cited.filter(
    ({ remedy, corrections }) =>
      !isEnforceable(remedy) ||
      !rivals.some(
        (rival) =>
          lastSaid(rival.corrections) > lastSaid(corrections) && contradict(remedy, rival.remedy, folder),
      ),
  )
  const wishes = wishesAmong(patterns)
  const proposals = proposeWishes(app, project, wishes, patience)
  const outcomes = patterns.map(
    ({ summary, remedy, corrections }): Outcome => ({
      status: remedy.kind === 'covered' ? 'covered' : 'new',
      summary,
      quotes: corrections.map(sourceQuote),
      remedy,
      proposal: proposals.find((proposal) => proposal.remedy === remedy),
    }),
  )

  const retiring = proposeRetiring(app, project, words, wishes)
  const said = [...words.all, ...complaints.map(({ correction }) => correction)]
  const retirement = retiring && {
    proposal: retiring,
    quotes: retiring.corrections.flatMap((id) => said.find((each) => each.id === id) ?? []).map(sourceQuote),
  }
  const items = outcomes.flatMap(({ remedy, quotes }): ChecklistItem[] =>
    remedy.kind === 'checklist' ? [{ ...remedy, corrections: quotes.map(({ id }) => id) }] : [],
  )
  const files = planAdding(app, project, items)
  const diffs = diffsOf(project, files)
  return {
    report: { analysed: complaints.length, left, patterns: outcomes, retirement, diffs },
    complaints,
    files,
  }
}

/** A back-tested proposal for each. */
export function proposeWishes(
  app: App,
  project: Project,
  wishes: readonly Wish[],
  patience: number,
): Proposal[] {
  const remedies = wishes.map(({ remedy }) => remedy)
  const backTests = backTest(app, project, remedies, patience)
  return wishes.map(({ remedy, corrections }) =>
    proposalOf(remedy, {
      folder: lastingFolder(app, project.folder),
      at: app.now(),
      corrections: corrections.map(({ id }) => id),
      backTest: backTests.get(remedy),
    }),
  )
}

const wishesAmong = (patterns: readonly Cited[]): Wish[] =>
  patterns.flatMap(({ remedy, corrections }) => (isEnforceable(remedy) ? { remedy, corrections } : []))

/** Two hosts' models, or one that repeats itself, can come to the same remedy. */
function merged(patterns: readonly Pattern[], folder: string): Pattern[] {
  const byRemedy = new Map<string, Pattern>()
  for (const pattern of patterns) {
    const { remedy } = pattern
    const key = isEnforceable(remedy) ? codeOf(remedy, folder) : JSON.stringify(remedy)
    const known = byRemedy.get(key)
    byRemedy.set(key, known ? { ...known, from: [...known.from, ...pattern.from] } : pattern)
  }
  return [...byRemedy.values()]
}
