import { SHORT_CHECKLIST } from '../../core/checklist/short-form.ts'
import type { Reply } from '../../hosts/host.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/hook-context.ts'
import { nearestBlock } from './project-checklist.ts'

/** Gives the short form once per context, unless the project has a checklist of its own. */
export function giveChecklist(app: App, visit: Visit): Reply {
  if (app.settings.review.mode === 'off' || visit.agent) return {}
  if (visit.folder && nearestBlock(visit.folder, visit.host)) return {}
  return !visit.session || firstTime(app.home, visit, 'context', 'checklist')
    ? { context: SHORT_CHECKLIST }
    : {}
}
