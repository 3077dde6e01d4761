import { ownRulesOf } from '../../core/guard/policy.ts'
import { computeStats, DEFAULT_WEEKS, type Stats } from '../../core/stats/stats.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { readActivity } from '../../store/activity-log.ts'
import { readStore } from '../../store/corrections-file.ts'
import { visitedProjects } from '../../store/places.ts'
import type { App } from '../app.ts'
import { isIgnored, type Project } from '../projects.ts'

/** Without a project, of all that are not ignored. Writes nothing. */
export function gatherStats(
  app: App,
  { project, weeks = DEFAULT_WEEKS }: { project?: Project; weeks?: number },
): Stats {
  const { corrections } = readStore(app.dataDir)
  const names = new Map(ownRulesOf(app.settings.guard).map(({ key, id }) => [key, id]))
  const log = readActivity(app.dataDir).map((entry) =>
    entry.kind === 'denied' ? { ...entry, rule: names.get(entry.rule) ?? entry.rule } : entry,
  )
  const ignored = ignoredKeys(app, corrections)
  const counts = ({ project: key = '' }: { project?: string }): boolean =>
    !ignored.has(key) && (!project || key === project.key)

  const stats = computeStats(corrections.filter(counts), log.filter(counts), { now: app.now(), weeks })
  for (const followUp of stats.corrections) followUp.quote = maskSecrets(followUp.quote)
  return stats
}

/** What was recorded before a folder came under `ignore` is not reported either. */
function ignoredKeys(app: App, corrections: readonly { project: string; folder?: string }[]): Set<string> {
  if (app.settings.ignore.length === 0) return new Set()
  const folders = new Map(visitedProjects(app.dataDir, 'seen').map(({ key, folder }) => [key, folder]))
  for (const { project, folder } of corrections) if (folder) folders.set(project, folder)
  return new Set([...folders].flatMap(([key, folder]) => (isIgnored(app, folder) ? key : [])))
}
