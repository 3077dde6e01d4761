import type { ActivityDetail } from '../../core/stats/activity.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { EventOrigin, Host } from '../../hosts/host.ts'
import { logActivity } from '../../store/activity-log.ts'
import { type Project, projectAt } from '../../store/project.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'

/** One run of a hook. It also serves as the `Conversation` of the session store. */
export type HookContext = EventOrigin & {
  host: Host
  /** Worked out on first use. Undefined when the host named no usable folder. */
  readonly project: Project | undefined
}

export function hookContextOf(
  host: Host,
  { session, agent, turn, folder, cwd, transcript, model }: EventOrigin,
): HookContext {
  let project: Project | undefined
  return {
    session,
    agent,
    turn,
    folder,
    cwd,
    transcript,
    model,
    host,
    get project() {
      project ??= projectAt(folder)
      return project
    },
  }
}

/** Tells sessions apart in the activity log. */
export const sessionTag = ({ host, session }: HookContext): string => shortId(`${host.name} ${session}`)

/** Counts something for `otw stats`, except in an ignored folder. */
export function recordActivity(app: App, hook: HookContext, detail: ActivityDetail): void {
  const { project } = hook
  if (project && isIgnored(app, project.folder)) return
  logActivity(app.dataDir, {
    at: app.now(),
    project: project?.key,
    ...detail,
    ...(detail.kind === 'shown' && { session: sessionTag(hook) }),
  })
}
