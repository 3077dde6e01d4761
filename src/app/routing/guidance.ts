import { routingGuidance } from '../../core/routing/wording.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { modelCatalogues } from '../../hosts/models/model-catalogues.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { hostModels } from './models.ts'

/** Tells the main agent how to choose a subagent's model, once per context. */
export function giveRoutingGuidance(app: App, visit: Visit): HookReply {
  if (!app.settings.routing || visit.agent || !firstTime(app.home, visit, 'context', 'routing')) return {}
  return { context: routingGuidance(hostModels(app, visit.host).tiers, modelCatalogues[visit.host].manner) }
}
