import type { Reply, SubagentStart } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { giveBriefing, giveLaterPart } from '../recall/briefing.ts'
import type { Visit } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'

export function onSubagentStart(app: App, visit: Visit, { mayEdit, part }: SubagentStart): Reply {
  if (isPaused(app, visit)) return {}
  if (part > 1) return mayEdit ? giveLaterPart(app, visit, part) : {}
  return giveBriefing(app, visit, { mayEdit, withLaterParts: true })
}
