import * as v from 'valibot'
import { checkAction } from '../../app/guard/check.ts'
import { listRules, recentGuardLog } from '../../app/guard/overview.ts'
import { explainRecall } from '../../app/recall/explain.ts'
import { readProjectChecklist } from '../../app/review/project-checklist.ts'
import { listRequiredChecks } from '../../app/review/required-checks.ts'
import { gatherStats } from '../../app/stats/stats.ts'
import { MOST_WEEKS } from '../../core/stats/stats.ts'
import { correctionOperations } from './correction-operations.ts'
import { improveOperations } from './improve-operations.ts'
import { operation } from './operation.ts'
import { pageOverview } from './overview.ts'

const RECENT_DENIALS = 10

/** All that the page can ask for. These are private to it, and may change in any release. */
export const operations = {
  overview: operation({}, pageOverview),
  ...correctionOperations,
  ...improveOperations,
  stats: operation(
    {
      everywhere: v.boolean(),
      weeks: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_WEEKS)),
    },
    ({ app, project }, { everywhere, weeks }) =>
      gatherStats(app, { project: everywhere ? undefined : project, weeks }),
  ),
  recall: operation({ prompt: v.string() }, ({ app, project }, { prompt }) =>
    explainRecall(app, project, prompt),
  ),
  guard: operation({}, ({ app, project }) => ({
    preset: app.settings.guard.preset,
    rules: listRules(app, project),
    recent: recentGuardLog(app, { project, limit: RECENT_DENIALS }),
  })),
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
  })),
}
