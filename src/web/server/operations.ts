import * as v from 'valibot'
import { shownRow } from '../../app/corrections/correction-table.ts'
import { checkAction } from '../../app/guard/check.ts'
import { listRules, recentGuardLog } from '../../app/guard/overview.ts'
import { switchRule } from '../../app/guard/switch-rule.ts'
import { explainRecall } from '../../app/recall/explain.ts'
import { explainCorrection } from '../../app/recall/why-not.ts'
import { brokenChecklists, checklistsByHost } from '../../app/review/checklist-overview.ts'
import { readProjectChecklist } from '../../app/review/project-checklist.ts'
import { listRequiredChecks } from '../../app/review/required-checks.ts'
import { listSendBacks } from '../../app/review/send-back-log.ts'
import { gatherStats } from '../../app/stats/stats.ts'
import { ownRulesOf, policyOf } from '../../core/guard/policy.ts'
import { typedPart } from '../../core/recall/typed-part.ts'
import { wordsOf } from '../../core/recall/words.ts'
import { MOST_WEEKS } from '../../core/stats/stats.ts'
import { findHost } from '../../hosts/registry.ts'
import { correctionOperations } from './correction-operations.ts'
import { improveOperations } from './improve-operations.ts'
import { operation } from './operation.ts'
import { pageOverview } from './overview.ts'
import { teamOperations } from './team-operations.ts'

const RECENT_DENIALS = 10
const RECENT_SEND_BACKS = 20

/** All that the page can ask for. A released operation and its answer only gain fields. */
export const operations = {
  overview: operation({}, pageOverview),
  ...correctionOperations,
  ...improveOperations,
  ...teamOperations,
  removals: operation({}, ({ removals }) => removals.list()),
  undo: operation({ step: v.number() }, ({ app, removals }, { step }) => removals.undo(app, step)),
  /** `key` stands for a project whose folder is not known. */
  stats: operation(
    {
      everywhere: v.boolean(),
      key: v.optional(v.string()),
      weeks: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_WEEKS)),
    },
    ({ app, project }, { everywhere, key = project.key, weeks }) =>
      gatherStats(app, { project: everywhere ? undefined : { key }, weeks }),
  ),
  recall: operation({ prompt: v.string() }, ({ app, project }, { prompt }) =>
    explainRecall(app, project, prompt),
  ),
  /** Null for a correction that has gone. */
  why: operation({ id: v.string(), prompt: v.string() }, ({ app, project, table }, { id, prompt }) => {
    const all = table()
    const row = all.byId.get(id)
    if (!row) return null
    const why = explainCorrection(app, project, row, prompt)
    const others = why.atStart === 'reversed' ? row.reversedBy : [why.givenAs ?? '']
    return {
      ...why,
      row: shownRow(all, row),
      others: others.flatMap((other) => all.byId.get(other) ?? []).map((other) => shownRow(all, other)),
      promptWords: [
        ...new Set(
          wordsOf(typedPart(prompt))
            .filter(({ weight }) => weight >= 0.5)
            .map(({ text }) => text),
        ),
      ],
    }
  }),
  guard: operation({}, ({ app, project }) => {
    const { guard } = app.settings
    const { own } = policyOf(guard)
    // A rule of another project is not in force here, and may still be switched on.
    const rules = listRules(app, project).map((rule) => ({
      ...rule,
      switchedOn: rule.enabled || own.some(({ key }) => key === rule.key),
      folder: ownRulesOf(guard).find(({ key }) => key === rule.key)?.folder,
    }))
    return { preset: guard.preset, rules, recent: recentGuardLog(app, { project, limit: RECENT_DENIALS }) }
  }),
  switchRule: operation({ key: v.string(), on: v.boolean() }, ({ app }, { key, on }) =>
    switchRule(app, key, on),
  ),
  tryCommand: operation(
    { command: v.string(), dialect: v.picklist(['posix', 'powershell']) },
    async ({ app, project: { folder } }, call) => {
      const { denial } = await checkAction(app, { folder, cwd: folder }, { kind: 'shell', ...call })
      return { command: call.command, denial }
    },
  ),
  review: operation({}, ({ app, project }) => ({
    mode: app.settings.review.mode,
    checklist: readProjectChecklist(project.folder),
    required: listRequiredChecks(app, project.folder),
    reader: app.settings.review.reader,
    byHost: checklistsByHost(app, project.folder),
    broken: brokenChecklists(project.folder),
    sendBacks: listSendBacks(app, { folder: project.folder })
      .slice(0, RECENT_SEND_BACKS)
      .map((entry) => ({ ...entry, host: findHost(entry.host)?.title ?? entry.host })),
  })),
}
