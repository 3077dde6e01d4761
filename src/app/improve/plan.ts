import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import { type Complaint, type Pattern, wordsOf } from '../../core/improve/complaint.ts'
import { coveringRule } from '../../core/improve/coverage.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { codeOf, isEnforceable, type Remedy } from '../../core/improve/remedy.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import type { PlannedFile } from '../review/init.ts'
import { listRequiredChecks } from '../review/required-checks.ts'
import { lastingFolder } from '../scope.ts'
import { backTest } from './back-test.ts'
import { diffsOf, type FileDiff, planAdding } from './checklist-edits.ts'
import { policyIn, readSafeguards } from './safeguards.ts'

export type SourceQuote = { id: string; at: number; words: string }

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
  diffs: FileDiff[]
}

export type Analysis = { complaints: Complaint[]; patterns: Pattern[]; left: number }

export type ImprovePlan = { report: FindingsReport; complaints: Complaint[]; files: PlannedFile[] }

/** Works out all that an analysis would change, and changes nothing. `patience` is for the back-tests. */
export function planImprovement(
  app: App,
  project: Project,
  analysis: Analysis,
  patience: number,
): ImprovePlan {
  const { complaints, left } = analysis
  const checked = analysis.patterns.map((pattern) => ({
    ...pattern,
    remedy: unlessCovered(app, project, pattern.remedy),
  }))
  const folder = lastingFolder(app, project.folder)
  const patterns = merged(checked, folder)
  const enforceable = patterns.map(({ remedy }) => remedy).filter(isEnforceable)
  const backTests = backTest(app, project, enforceable, patience)

  const outcomes = patterns.map(({ summary, from, remedy }): Outcome => {
    const cited = new Map(
      complaints.filter(({ id }) => from.includes(id)).map(({ correction }) => [correction.id, correction]),
    )
    const quotes = [...cited.values()].map((correction) => ({
      id: correction.id,
      at: correction.at,
      words: wordsOf(correction),
    }))
    const outcome: Outcome = {
      status: remedy.kind === 'covered' ? 'covered' : 'new',
      summary,
      quotes,
      remedy,
    }
    const result = isEnforceable(remedy) && backTests.get(remedy)
    if (!result) return outcome
    const proposal = {
      code: codeOf(remedy, folder),
      folder,
      at: app.now(),
      remedy,
      corrections: [...cited.keys()],
      backTest: result,
    }
    return { ...outcome, proposal }
  })
  const items = outcomes.flatMap(({ remedy, quotes }): ChecklistItem[] =>
    remedy.kind === 'checklist' ? [{ ...remedy, corrections: quotes.map(({ id }) => id) }] : [],
  )
  const files = planAdding(app, project, items)
  return {
    report: { analysed: complaints.length, left, patterns: outcomes, diffs: diffsOf(project, files) },
    complaints,
    files,
  }
}

/** What a machine can tell is not left to the model. */
function unlessCovered(app: App, project: Project, remedy: Remedy): Remedy {
  const by = coveredBy(app, project, remedy)
  return by ? { kind: 'covered', by } : remedy
}

function coveredBy(app: App, project: Project, remedy: Remedy): string | undefined {
  switch (remedy.kind) {
    case 'rule': {
      const id = coveringRule(remedy, policyIn(app, project), project.folder)
      return id && `guard rule ${id}`
    }
    case 'built-in':
      return policyIn(app, project).builtIn.has(remedy.id) ? `guard rule ${remedy.id}` : undefined
    case 'check': {
      const code = codeOf(remedy, lastingFolder(app, project.folder))
      const check = listRequiredChecks(app, project.folder).find(
        ({ id, command, paths }) => id === code || (command === remedy.command && paths.length === 0),
      )
      return check && `required check ${check.id}`
    }
    case 'checklist': {
      const item = readSafeguards(app, project).checklist.find(
        ({ text }) => text.toLowerCase() === remedy.text.toLowerCase(),
      )
      return item && `the checklist item "${item.text}"`
    }
    case 'covered':
      return undefined
  }
}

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
