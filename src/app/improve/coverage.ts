import { coveringRule } from '../../core/improve/coverage.ts'
import { lineSaying } from '../../core/improve/instruction-lines.ts'
import { codeOf, type Remedy } from '../../core/improve/remedy.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { listRequiredChecks } from '../review/required-checks.ts'
import { lastingFolder } from '../scope.ts'
import { policyIn, readSafeguards } from './safeguards.ts'

/** What already does a remedy's job. A line of the instructions covers no rule, since agents read it and still break it. */
export function coveredBy(app: App, project: Project, remedy: Remedy): string | undefined {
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
      const { checklist, instructions } = readSafeguards(app, project)
      const item = checklist.find(({ text }) => text.toLowerCase() === remedy.text.toLowerCase())
      if (item) return `the checklist item "${item.text}"`
      const line = lineSaying(remedy.text, instructions)
      return line && `${line.file}: "${line.text}"`
    }
    case 'covered':
      return undefined
  }
}
