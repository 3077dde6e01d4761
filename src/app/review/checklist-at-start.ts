import { SHORT_CHECKLIST } from '../../core/checklist/short-form.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { nearestBlock } from './project-checklist.ts'

/** Gives the short form once per context, unless the project has a checklist of its own. */
export async function giveChecklist(app: App, visit: Visit): Promise<HookReply> {
  if (app.settings.review.mode === 'off' || visit.agent) return {}
  if (visit.folder && nearestBlock(visit.folder, visit.host)) return {}
  return !visit.session || firstTime(app.home, visit, 'context', 'checklist')
    ? { context: SHORT_CHECKLIST }
    : {}
}
