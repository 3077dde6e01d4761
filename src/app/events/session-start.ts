import { existsSync } from 'node:fs'
import type { Reply, SessionStart } from '../../hosts/host.ts'
import { correctionsFile } from '../../store/corrections-file.ts'
import { noteVisit } from '../../store/places.ts'
import { dropState, MAX_SESSIONS, sessionNames } from '../../store/sessions.ts'
import { readSyncState } from '../../store/sync-state.ts'
import { type App, startWorker } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { deferBriefing, giveBriefing, giveLaterPart } from '../recall/briefing.ts'
import { giveChecklist } from '../review/checklist-at-start.ts'
import { giveRoutingGuidance } from '../routing/routing.ts'
import { noteClient } from '../session/client.ts'
import { missedStart, noteStart } from '../session/context-watch.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { waitingNotice } from '../share/notices.ts'
import { syncAtStart } from '../sync/due.ts'
import { gatherReplies } from './parts.ts'

export async function onSessionStart(
  app: App,
  hook: HookContext,
  { source, part }: SessionStart,
): Promise<Reply> {
  const withLaterParts = source !== 'resume'
  if (part > 1) return withLaterParts && !isPaused(app, hook) ? giveLaterPart(app, hook, part) : {}
  if (source === 'compact' || source === 'clear') dropState(app.dataDir, hook, 'context')
  if (isPaused(app, hook)) {
    deferBriefing(app, hook)
    return {}
  }
  return gatherReplies(app, hook, {
    context: () => (source === 'new' ? noteStart(app, hook) : undefined),
    recall: () => giveBriefing(app, hook, { mayEdit: true, withLaterParts }),
    review: () => giveChecklist(app, hook),
    routing: () => giveRoutingGuidance(app, hook),
    client: () => noteClient(app, hook),
    team: () => waitingNotice(app, hook),
    upkeep() {
      if (isNewPlace(app, hook) || sessionNames(app.dataDir).length > MAX_SESSIONS) startWorker(app)
      return undefined
    },
    sync: () => syncAtStart(app),
  })
}

/** For a prompt, on a host that does not tell a start hook of every new context. */
export function startIfMissed(app: App, hook: HookContext): Promise<Reply> | undefined {
  const start = missedStart(app, hook)
  return start && onSessionStart(app, hook, start)
}

function isNewPlace(app: App, { project }: HookContext): boolean {
  if (!project || isIgnored(app, project.folder)) return false
  const mayBeAwaited = existsSync(correctionsFile(app.dataDir)) || readSyncState(app.dataDir).target
  return Boolean(mayBeAwaited) && noteVisit(app.dataDir, project)
}
