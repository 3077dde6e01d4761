import type { Reply } from '../../hosts/host.ts'
import { takeNotices } from '../../store/notices.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { noteOffer } from '../improve/latest-offer.ts'
import type { HookContext } from './hook-context.ts'

/** The rest come with the next hook. */
const NOTICES_AT_ONCE = 3

export function savedNotices(app: App, { project, agent }: HookContext): Reply {
  if (!project || agent || app.settings.notify === 'off') return {}
  const { texts, offer } = takeNotices(app.dataDir, project.key, NOTICES_AT_ONCE)
  noteOffer(app, project.folder, offer?.code)
  return { notice: [...texts, ...(offer ? [offer.text] : [])].join('\n') }
}

export function configNotice(app: App, hook: HookContext): Reply {
  if (!app.configProblem || !firstTime(app.dataDir, hook, 'session', 'config-invalid')) return {}
  return { notice: `otw is off, except for its guards, until this is fixed: ${app.configProblem}` }
}
