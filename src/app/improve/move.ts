import type { Proposal } from '../../core/improve/proposal.ts'
import { asText } from '../../core/json.ts'
import { lineOf, rewriteFeedback } from '../../store/feedback-file.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { afterRename } from '../../store/project.ts'
import { readRequiredChecks, replaceRequiredChecks } from '../../store/required-checks.ts'
import { type Project, requireProject } from '../projects.ts'
import { editLearnedRules } from './learned-rules.ts'

/** Lets feedback, proposals, learned rules and required checks follow a renamed folder. Hold the store lock. */
export function moveImprovements(dataDir: string, from: Project, to: Project): void {
  const moved = (folder: string): string => afterRename(folder, from, to) ?? folder

  rewriteFeedback(dataDir, (lines) =>
    lines.map((line) => {
      const folder = asText(line.row?.folder) ?? ''
      if (moved(folder) === folder) return line
      const project = requireProject(moved(folder))
      return lineOf({ ...line.row, project: project.key, folder: project.folder })
    }),
  )
  changeImprovements(dataDir, ({ proposals }) => ({
    proposals: proposals.map((proposal): Proposal => ({ ...proposal, folder: moved(proposal.folder) })),
  }))
  editLearnedRules(dataDir, (rule) => ({ ...rule, folder: rule.folder && moved(rule.folder) }))
  const checks = readRequiredChecks(dataDir).filter(({ folder }) => moved(folder) !== folder)
  if (checks.length === 0) return
  replaceRequiredChecks(
    dataDir,
    checks.map(({ id }) => id),
    checks.map((check) => ({ ...check, folder: moved(check.folder) })),
  )
}
