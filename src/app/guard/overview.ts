import { tally } from '../../core/group-by.ts'
import { policyOf } from '../../core/guard/policy.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import { SUMMARIES, summariseRule } from '../../core/guard/summaries.ts'
import { readActivity } from '../../store/activity-log.ts'
import { type GuardLogEntry, readGuardLog } from '../../store/guard-log.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { appliesIn } from './rule-scope.ts'

export type ListedRule = {
  id: string
  source: 'built-in' | 'user'
  /** Whether it is in force in this project. */
  enabled: boolean
  summary: string
  /** Denials in all projects, as far back as the activity log goes. */
  hits: number
}

export function listRules(app: App, project: Project): ListedRule[] {
  const { builtIn, own } = policyOf(app.settings.guard)
  const hits = tally(
    readActivity(app.home)
      .filter((entry) => entry.kind === 'denied')
      .map(({ rule }) => rule),
  )
  const rules = [
    ...PRESETS.strict.map((id) => ({
      id,
      source: 'built-in' as const,
      enabled: builtIn.has(id),
      summary: SUMMARIES[id],
    })),
    ...own.map((rule) => ({
      id: rule.id ?? '',
      source: 'user' as const,
      enabled: appliesIn(app, rule, project.folder),
      summary: summariseRule(rule),
    })),
  ]
  return rules.map((rule) => ({ ...rule, hits: hits.get(rule.id) ?? 0 }))
}

/** Newest first. Without a project, of all projects. */
export function recentGuardLog(
  app: App,
  { project, limit }: { project?: Project; limit: number },
): GuardLogEntry[] {
  const entries = readGuardLog(app.home).filter((entry) => !project || entry.project === project.key)
  return entries.reverse().slice(0, limit)
}
