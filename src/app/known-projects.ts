import type { Place } from '../core/corrections/correction.ts'
import { tally } from '../core/group-by.ts'
import { readActivity } from '../store/activity-log.ts'
import { readFeedbackEntries } from '../store/feedback-file.ts'
import { readGuardLog } from '../store/guard-log.ts'
import { readImprovements } from '../store/improvements.ts'
import { visitedProjects } from '../store/places.ts'
import { keysOfProject, projectAt } from '../store/project.ts'
import { readSendBackLog } from '../store/send-back-log.ts'
import { readStateOfAll, sessionNames } from '../store/sessions.ts'
import type { App } from './app.ts'
import { isIgnored } from './projects.ts'
import { CLIENT } from './session/client.ts'

export type ActiveProject = {
  key: string
  folder?: string
  /** `folder` names this very project on this machine. An imported record may have another machine's. */
  isPlaced: boolean
  corrections: number
}

export type Usage = { projects: ActiveProject[]; hasHookRun: boolean }

/** Every project of which the data folder has a trace. The activity log knows only keys, so other files lend the folders. */
export function readUsage(app: App, corrections: readonly Place[]): Usage {
  const { dataDir } = app
  const activity = readActivity(dataDir)
  const folders = [
    ...[
      ...visitedProjects(dataDir, 'seen'),
      ...visitedProjects(dataDir, 'new'),
      ...readStateOfAll(dataDir, CLIENT),
      ...readGuardLog(dataDir),
      ...readSendBackLog(dataDir),
      ...readImprovements(dataDir).proposals,
      ...app.settings.guard.rules,
    ].map(({ folder }) => folder),
    ...readFeedbackEntries(dataDir).map(({ project }) => project),
  ]
  const visited = [...new Set(folders)].flatMap(
    (folder) => (typeof folder === 'string' && projectAt(folder)) || [],
  )

  const known = new Map<string, string | undefined>(
    activity.flatMap(({ project }) => (typeof project === 'string' ? [[project, undefined]] : [])),
  )
  for (const { project, folder } of corrections) known.set(project, known.get(project) ?? folder)
  for (const { key, folder } of visited) known.set(key, folder)

  const counts = tally(corrections.map(({ project }) => project))
  const projects = [...known].map(([key, folder]): ActiveProject => {
    const here = folder === undefined ? undefined : projectAt(folder)
    return {
      key,
      folder,
      isPlaced: here !== undefined && keysOfProject(here).includes(key),
      corrections: counts.get(key) ?? 0,
    }
  })
  return {
    projects: projects.filter(
      ({ corrections, folder }) => corrections > 0 || !folder || !isIgnored(app, folder),
    ),
    hasHookRun: sessionNames(dataDir).length > 0 || activity.some(({ kind }) => kind !== 'judge-call'),
  }
}
