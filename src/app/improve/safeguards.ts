import { builtInItems } from '../../core/checklist/built-in.ts'
import { policyOf } from '../../core/guard/policy.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import { SUMMARIES, summariseRule } from '../../core/guard/summaries.ts'
import type { Safeguards } from '../../core/improve/instructions.ts'
import { describeRemedy } from '../../core/improve/remedy.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import type { Project } from '../projects.ts'
import { readInstructionLines, readProjectChecklist } from '../review/project-checklist.ts'
import { listRequiredChecks } from '../review/required-checks.ts'

export function policyIn(app: App, { folder }: Project): ReturnType<typeof policyOf> {
  const { builtIn, own } = policyOf(app.settings.guard)
  return { builtIn, own: own.filter((rule) => appliesIn(app, rule, folder)) }
}

export function readSafeguards(app: App, project: Project): Safeguards {
  const { builtIn, own } = policyIn(app, project)
  return {
    checklist: readProjectChecklist(project.folder)?.items ?? builtInItems('en'),
    instructions: readInstructionLines(project.folder),
    enforced: [
      ...PRESETS.strict.filter((id) => builtIn.has(id)).map((id) => `deny ${SUMMARIES[id]}`),
      ...own.map((rule) => `deny ${summariseRule(rule)}`),
      ...listRequiredChecks(app, project.folder).map(({ command, paths }) =>
        describeRemedy({ kind: 'check', command, paths }),
      ),
    ],
    builtInOff: Object.fromEntries(
      PRESETS.strict.filter((id) => !builtIn.has(id)).map((id) => [id, SUMMARIES[id]]),
    ),
  }
}
