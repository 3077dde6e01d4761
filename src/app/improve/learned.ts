import { ownRulesOf, policyOf } from '../../core/guard/policy.ts'
import { summariseRule } from '../../core/guard/summaries.ts'
import { describeRemedy, isLearnedId, type Proposed } from '../../core/improve/remedy.ts'
import { shortId } from '../../core/text/short-id.ts'
import { readImprovements } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import type { Project } from '../projects.ts'
import { readProjectChecklist } from '../review/project-checklist.ts'
import { listRequiredChecks } from '../review/required-checks.ts'

/** Something in force that came from corrections. It is read from where it acts, so hand edits show. */
export type Learned = {
  id: string
  kind: 'rule' | 'built-in' | 'check' | 'checklist'
  text: string
  /** Absent where it holds in all projects. */
  folder?: string
  corrections: string[]
  /** What would bring it back. */
  remedy: Proposed
  /** A rule that `otw guard disable` has switched off. */
  disabled?: true
}

export function listLearned(app: App, project: Project): Learned[] {
  const checks = listRequiredChecks(app, project.folder).map(({ id }) => id)
  const holdsHere = ({ id, kind, folder }: Learned): boolean =>
    kind === 'check' ? checks.includes(id) : appliesIn(app, { folder }, project.folder)
  return [...learnedAnywhere(app).filter(holdsHere), ...learnedItems(project)]
}

/** The rules and checks of all projects. */
export function learnedAnywhere(app: App): Learned[] {
  const { guard } = app.settings
  const { builtIn } = policyOf(guard)
  const rules = ownRulesOf(guard).filter(({ id }) => isLearnedId(id))
  return [
    ...rules.map(
      ({ key, corrections = [], ...rule }): Learned => ({
        id: rule.id,
        kind: 'rule',
        text: `deny ${summariseRule(rule)}`,
        folder: rule.folder,
        corrections,
        remedy: { kind: 'restore', rule },
        disabled: guard.disable.includes(key) || undefined,
      }),
    ),
    ...readImprovements(app.dataDir).switchedOn.flatMap(({ code, remedy, corrections }): Learned[] =>
      remedy.kind === 'built-in' && builtIn.has(remedy.id)
        ? [{ id: code, kind: 'built-in', text: describeRemedy(remedy), corrections, remedy }]
        : [],
    ),
    ...listRequiredChecks(app).map(({ id, command, paths, folder, corrections }): Learned => {
      const remedy: Proposed = { kind: 'check', command, paths }
      return { id, kind: 'check', text: describeRemedy(remedy), folder, corrections, remedy }
    }),
  ]
}

export function learnedItems({ folder }: Project): Learned[] {
  return (readProjectChecklist(folder)?.items ?? [])
    .filter(({ corrections }) => corrections.length > 0)
    .map(({ severity, text, corrections }) => ({
      id: shortId(text),
      kind: 'checklist',
      text,
      folder,
      corrections,
      remedy: { kind: 'checklist', severity, text },
    }))
}
