import { existsSync } from 'node:fs'
import type { Reply, SessionStart } from '../../hosts/host.ts'
import { correctionsFile } from '../../store/corrections-file.ts'
import { noteVisit } from '../../store/places.ts'
import { dropState, MAX_SESSIONS, sessionNames } from '../../store/sessions.ts'
import { type App, startWorker } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { deferBriefing, giveBriefing, giveLaterPart } from '../recall/briefing.ts'
import { giveChecklist } from '../review/checklist-at-start.ts'
import { giveRoutingGuidance } from '../routing/routing.ts'
import { noteClient } from '../session/client.ts'
import type { Visit } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { gatherReplies } from './parts.ts'

export async function onSessionStart(app: App, visit: Visit, { source, part }: SessionStart): Promise<Reply> {
  const withLaterParts = source !== 'resume'
  if (part > 1) return withLaterParts && !isPaused(app, visit) ? giveLaterPart(app, visit, part) : {}
  if (source === 'compact' || source === 'clear') dropState(app.home, visit, 'context')
  if (isPaused(app, visit)) {
    deferBriefing(app, visit)
    return {}
  }
  return gatherReplies(app, visit, {
    recall: () => giveBriefing(app, visit, { mayEdit: true, withLaterParts }),
    review: () => giveChecklist(app, visit),
    routing: () => giveRoutingGuidance(app, visit),
    client: () => noteClient(app, visit),
    upkeep() {
      if (isNewPlace(app, visit) || sessionNames(app.home).length > MAX_SESSIONS) startWorker(app)
      return undefined
    },
  })
}

function isNewPlace(app: App, { project }: Visit): boolean {
  if (!project || isIgnored(app, project.folder) || !existsSync(correctionsFile(app.home))) return false
  return noteVisit(app.home, project)
}
