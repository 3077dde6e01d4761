import { reversalsAmong } from '../../core/corrections/reversed.ts'
import { ownRulesOf } from '../../core/guard/policy.ts'
import type { Activity } from '../../core/stats/activity.ts'
import { computeStats, DEFAULT_WEEKS, type Stats } from '../../core/stats/stats.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { readActivity } from '../../store/activity-log.ts'
import { readStore } from '../../store/corrections-file.ts'
import { visitedProjects } from '../../store/places.ts'
import { queuedNames, readQueued } from '../../store/queue.ts'
import type { App } from '../app.ts'
import { learnedAnywhere } from '../improve/learned.ts'
import { isIgnored, type Project } from '../projects.ts'

/** Without a project, of all that are not ignored. Writes nothing. */
export function gatherStats(
  app: App,
  { project, weeks = DEFAULT_WEEKS }: { project?: Pick<Project, 'key'>; weeks?: number },
): Stats {
  const { corrections } = readStore(app.dataDir)
  const names = new Map(ownRulesOf(app.settings.guard).map(({ key, id }) => [key, id]))
  const log = readActivity(app.dataDir).map((entry) =>
    entry.kind === 'denied' ? { ...entry, rule: names.get(entry.rule) ?? entry.rule } : entry,
  )
  const ignored = ignoredKeys(app, corrections)
  const counts = ({ project: key = '' }: { project?: string }): boolean =>
    !ignored.has(key) && (!project || key === project.key)

  const activity = log.filter((entry) => entry.kind === 'judge-call' || counts(entry))
  const stats = computeStats(corrections.filter(counts), activity, {
    now: app.now(),
    weeks,
    isOneProject: project !== undefined,
    waiting: waitingMessages(app).filter(counts),
    offlineSince: app.settings.judge.mode === 'offline' ? lastVerdictAt(log) : undefined,
    enforced: enforcedIds(app),
    reversed: new Set(reversalsAmong(corrections).keys()),
  })
  for (const followUp of [...stats.corrections, ...stats.comingBack])
    followUp.quote = maskSecrets(followUp.quote)
  return stats
}

function waitingMessages({ dataDir }: App): { at: number; project: string }[] {
  return queuedNames(dataDir).flatMap((name) => {
    const item = readQueued(dataDir, name)
    return item?.exchange ? { at: item.at, project: item.project.key } : []
  })
}

function lastVerdictAt(log: readonly Activity[]): number {
  return log.filter((entry) => entry.kind === 'judge-call' && entry.ok).at(-1)?.at ?? 0
}

function enforcedIds(app: App): Set<string> {
  try {
    return new Set(learnedAnywhere(app).flatMap(({ corrections }) => corrections))
  } catch {
    // A damaged file enforces nothing, and the commands that need it name it.
    return new Set()
  }
}

/** What was recorded before a folder came under `ignore` is not reported either. */
function ignoredKeys(app: App, corrections: readonly { project: string; folder?: string }[]): Set<string> {
  if (app.settings.ignore.length === 0) return new Set()
  const folders = new Map(visitedProjects(app.dataDir, 'seen').map(({ key, folder }) => [key, folder]))
  for (const { project, folder } of corrections) if (folder) folders.set(project, folder)
  return new Set([...folders].flatMap(([key, folder]) => (isIgnored(app, folder) ? key : [])))
}
