import type { SpawnAction } from '../../core/conversation/action.ts'
import type { Tiers } from '../../core/routing/tiers.ts'
import { routingGuidance, type SpawnManner, spawnSendBack } from '../../core/routing/wording.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply } from '../../hosts/host.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'
import { hostModels } from './models.ts'

/** Tells the main agent how to choose a subagent's model, once per context. */
export function giveRoutingGuidance(app: App, hook: HookContext): Reply {
  const choice = modelChoice(app, hook)
  if (!choice || hook.agent || !firstTime(app.dataDir, hook, 'context', 'routing')) return {}
  return { context: routingGuidance(...choice) }
}

/**
 * Sends a general-purpose spawn with no model back once. A retry gets a new call id, so it is known
 * by its task or its title, either of which may have been reworded. Parallel calls differ in both.
 */
export function checkSpawn(app: App, hook: HookContext, spawn: SpawnAction): Reply {
  const choice = modelChoice(app, hook)
  if (!choice || !spawn.generalPurpose || spawn.model) return {}
  const names = new Set([spawn.task, spawn.title ?? spawn.task])
  const unseen = [...names].filter((name) =>
    firstTime(app.dataDir, hook, 'context', `spawn-${shortId(`${hook.turn}\n${name}`)}`),
  )
  if (unseen.length < names.size) return {}
  recordActivity(app, hook, { kind: 'spawn-sent-back' })
  return { block: spawnSendBack(...choice) }
}

/** Undefined while routing is off, and on a host where a subagent's model cannot be chosen. */
function modelChoice(app: App, { host }: HookContext): [Tiers, SpawnManner] | undefined {
  const manner = app.settings.routing ? host.model?.routing : undefined
  const tiers = manner && hostModels(app, host)?.tiers
  return tiers && [tiers, manner]
}
