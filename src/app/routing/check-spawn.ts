import type { SpawnAction } from '../../core/conversation/action.ts'
import { spawnSendBack } from '../../core/routing/wording.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { modelCatalogues } from '../../hosts/models/model-catalogues.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/visit.ts'
import { hostModels } from './models.ts'

/**
 * Sends a general-purpose spawn with no model back once. A retry gets a new call id, so it is known
 * by its task or its title, either of which may have been reworded. Parallel calls differ in both.
 */
export async function checkSpawn(app: App, visit: Visit, spawn: SpawnAction): Promise<HookReply> {
  if (!app.settings.routing || !spawn.generalPurpose || spawn.model) return {}
  const names = new Set([spawn.task, spawn.title ?? spawn.task])
  const unseen = [...names].filter((name) =>
    firstTime(app.home, visit, 'context', `spawn-${shortId(`${visit.turn}\n${name}`)}`),
  )
  if (unseen.length < names.size) return {}
  recordActivity(app, visit, { kind: 'spawn-sent-back' })
  return { block: spawnSendBack(hostModels(app, visit.host).tiers, modelCatalogues[visit.host].manner) }
}
