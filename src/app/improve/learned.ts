import { policyOf } from '../../core/guard/policy.ts'
import { summariseRule } from '../../core/guard/summaries.ts'
import { describeRemedy } from '../../core/improve/remedy.ts'
import { shortId } from '../../core/text/short-id.ts'
import { readImprovements } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import type { Project } from '../projects.ts'
import { readProjectChecklist } from '../review/project-checklist.ts'
import { listRequiredChecks } from '../review/required-checks.ts'
import { isLearned } from './learned-rules.ts'

/** Something in force that came from corrections. It is read from where it acts, so hand edits show. */
export type Learned = {
  id: string
  kind: 'rule' | 'built-in' | 'check' | 'checklist'
  text: string
  /** Absent where it holds in all projects. */
  folder?: string
  corrections: string[]
}

export function listLearned(app: App, project: Project): Learned[] {
  const checks = listRequiredChecks(app, project.folder).map(({ id }) => id)
  const holdsHere = ({ id, kind, folder }: Learned): boolean =>
    kind === 'check' ? checks.includes(id) : appliesIn(app, { folder }, project.folder)
  return [...learnedAnywhere(app).filter(holdsHere), ...learnedItems(project)]
}

/** The rules and checks of all projects. */
export function learnedAnywhere(app: App): Learned[] {
  const { builtIn, own } = policyOf(app.settings.guard)
  return [
    ...own.filter(isLearned).map((rule): Learned => {
      const { id, folder, corrections = [] } = rule
      return { id, kind: 'rule', text: `deny ${summariseRule(rule)}`, folder, corrections }
    }),
    ...readImprovements(app.dataDir).switchedOn.flatMap(({ code, remedy, corrections }): Learned[] =>
      remedy.kind === 'built-in' && builtIn.has(remedy.id)
        ? [{ id: code, kind: 'built-in', text: describeRemedy(remedy), corrections }]
        : [],
    ),
    ...listRequiredChecks(app).map(({ id, command, paths, folder, corrections }): Learned => {
      return {
        id,
        kind: 'check',
        text: describeRemedy({ kind: 'check', command, paths }),
        folder,
        corrections,
      }
    }),
  ]
}

export function learnedItems({ folder }: Project): Learned[] {
  return (readProjectChecklist(folder)?.items ?? [])
    .filter(({ corrections }) => corrections.length > 0)
    .map(({ text, corrections }) => ({ id: shortId(text), kind: 'checklist', text, folder, corrections }))
}
