import { type Why, whyNotShown } from '../../core/recall/why-not.ts'
import { readMessageOfAnyHost } from '../../hosts/registry.ts'
import type { App } from '../app.ts'
import type { Listed } from '../corrections/list.ts'
import type { Project } from '../projects.ts'
import { scopeOf } from '../scope.ts'
import { queryIndex } from './query-index.ts'

/** Whether a new session in `project` is given this correction, at its start and with `prompt`, and if not, why. */
export function explainCorrection(app: App, project: Project, correction: Listed, prompt: string): Why {
  if (app.configProblem || !app.settings.recall) return { barred: 'off' }
  if (correction.quarantined) return { barred: 'quarantined' }
  if (!correction.global && !scopeOf(app, project).holds(correction)) return { barred: 'elsewhere' }
  const message = readMessageOfAnyHost(prompt)
  const typed = message.from === 'machine' ? '' : message.text
  const why = queryIndex(app, project, 'command', (view, { subfolder }) =>
    whyNotShown(view, correction, typed, app.settings, subfolder),
  )
  return why ?? {}
}
