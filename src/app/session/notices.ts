import type { Reply } from '../../hosts/host.ts'
import { takeNotices } from '../../store/notices.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from './hook-context.ts'

/** The rest come with the next hook. */
const NOTICES_AT_ONCE = 3

export function savedNotices(app: App, { project, agent }: HookContext): Reply {
  if (!project || agent || app.settings.notify === 'off') return {}
  return { notice: takeNotices(app.dataDir, project.key, NOTICES_AT_ONCE).join('\n') }
}

export function configNotice(app: App, hook: HookContext): Reply {
  if (!app.configProblem || !firstTime(app.dataDir, hook, 'session', 'config-invalid')) return {}
  return { notice: `otw is off, except for its guards, until this is fixed: ${app.configProblem}` }
}
