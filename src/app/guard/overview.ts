import { tally } from '../../core/group-by.ts'
import { ownRulesOf, policyOf } from '../../core/guard/policy.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import { SUMMARIES, summariseRule } from '../../core/guard/summaries.ts'
import { readActivity } from '../../store/activity-log.ts'
import { type GuardLogEntry, readGuardLog } from '../../store/guard-log.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { appliesIn } from './rule-scope.ts'

export type ListedRule = {
  id: string
  /** What to put in `guard.disable`. It differs from `id` for a rule that is named only by its position. */
  key: string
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
    readActivity(app.dataDir)
      .filter((entry) => entry.kind === 'denied')
      .map(({ rule }) => rule),
  )
  const rules = [
    ...PRESETS.strict.map((id) => ({
      id,
      key: id,
      source: 'built-in' as const,
      enabled: builtIn.has(id),
      summary: SUMMARIES[id],
    })),
    ...ownRulesOf(app.settings.guard).map((rule) => ({
      id: rule.id,
      key: rule.key,
      source: 'user' as const,
      enabled: own.some(({ id }) => id === rule.id) && appliesIn(app, rule, project.folder),
      summary: summariseRule(rule),
    })),
  ]
  // Version 0.4.0 records a hit under the rule's position.
  const hitsOf = (names: string[]): number =>
    [...new Set(names)].reduce((sum, name) => sum + (hits.get(name) ?? 0), 0)
  return rules.map((rule) => ({ ...rule, hits: hitsOf([rule.key, rule.id]) }))
}

/** Newest first. Without a project, of all projects. */
export function recentGuardLog(
  app: App,
  { project, limit }: { project?: Project; limit: number },
): GuardLogEntry[] {
  const entries = readGuardLog(app.dataDir).filter((entry) => !project || entry.project === project.key)
  return entries.reverse().slice(0, limit)
}

export type { GuardLogEntry }
