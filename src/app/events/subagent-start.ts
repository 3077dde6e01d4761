import type { Reply, SubagentStart } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { giveBriefing, giveLaterPart } from '../recall/briefing.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'

export function onSubagentStart(app: App, hook: HookContext, { mayEdit, part }: SubagentStart): Reply {
  if (isPaused(app, hook)) return {}
  if (part > 1) return mayEdit ? giveLaterPart(app, hook, part) : {}
  return giveBriefing(app, hook, { mayEdit, withLaterParts: true })
}
