import { tally } from '../../core/group-by.ts'
import { type NamedRule, ownRulesOf, policyOf } from '../../core/guard/policy.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import { SUMMARIES, summariseRule } from '../../core/guard/summaries.ts'
import { readActivity } from '../../store/activity-log.ts'
import { type GuardLogEntry, readGuardLog } from '../../store/guard-log.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { readTeam, teamRules } from '../share/team.ts'
import { appliesIn, withTeam } from './rule-scope.ts'

export type ListedRule = {
  id: string
  /** What to put in `guard.disable`. It differs from `id` for a rule that is named only by its position. */
  key: string
  source: 'built-in' | 'user' | 'team'
  /** Whether it is in force in this project. */
  enabled: boolean
  summary: string
  /** Denials in all projects, as far back as the activity log goes. */
  hits: number
}

export function listRules(app: App, project: Project): ListedRule[] {
  const policy = policyOf(app.settings.guard)
  const team = readTeam(app, project.folder)
  const { builtIn, own } = team ? withTeam(app, policy, team, project.folder) : policy
  const hits = tally(
    readActivity(app.dataDir)
      .filter((entry) => entry.kind === 'denied')
      .map(({ rule }) => rule),
  )
  const listed = (rule: NamedRule, source: ListedRule['source']): Omit<ListedRule, 'hits'> => ({
    id: rule.id,
    key: rule.key,
    source,
    enabled: own.some(({ id }) => id === rule.id) && appliesIn(app, rule, project.folder),
    summary: summariseRule(rule),
  })
  const rules = [
    ...PRESETS.strict.map((id) => ({
      id,
      key: id,
      source: 'built-in' as const,
      enabled: builtIn.has(id),
      summary: SUMMARIES[id],
    })),
    ...ownRulesOf(app.settings.guard).map((rule) => listed(rule, 'user')),
    ...(team ? teamRules(app, team) : []).map((rule) => listed(rule, 'team')),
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
