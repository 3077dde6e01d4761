import type { UserRule } from '../../core/guard/user-rule.ts'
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
  const movedRule = <T extends UserRule>(rule: T): T => ({
    ...rule,
    folder: rule.folder && moved(rule.folder),
  })
  const follow = ({ folder, remedy, ...rest }: Proposal): Proposal => ({
    ...rest,
    folder: moved(folder),
    remedy: remedy.kind === 'restore' ? { ...remedy, rule: movedRule(remedy.rule) } : remedy,
  })
  changeImprovements(dataDir, ({ proposals, setAside }) => ({
    proposals: proposals.map(follow),
    setAside: setAside.map(follow),
  }))
  editLearnedRules(dataDir, movedRule)
  const checks = readRequiredChecks(dataDir).filter(({ folder }) => moved(folder) !== folder)
  if (checks.length === 0) return
  replaceRequiredChecks(
    dataDir,
    checks.map(({ id }) => id),
    checks.map((check) => ({ ...check, folder: moved(check.folder) })),
  )
}
