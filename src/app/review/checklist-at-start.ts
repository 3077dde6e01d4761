import { SHORT_CHECKLIST } from '../../core/checklist/short-form.ts'
import type { Reply } from '../../hosts/host.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'
import { checklistReadBy } from './host-checklist.ts'

/** Gives the short form once per context, unless the host reads the project's own checklist. */
export function giveChecklist(app: App, hook: HookContext): Reply {
  if (app.settings.review.mode === 'off' || hook.agent) return {}
  if (hook.folder && checklistReadBy(hook.host, hook.folder)) return {}
  return !hook.session || firstTime(app.dataDir, hook, 'context', 'checklist')
    ? { context: SHORT_CHECKLIST }
    : {}
}
