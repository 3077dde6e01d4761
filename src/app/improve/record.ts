import { withProposed } from '../../core/improve/proposal.ts'
import { rewriteStore } from '../../store/corrections-writer.ts'
import { lineOf, rewriteFeedback } from '../../store/feedback-file.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'
import { savePlannedFiles } from '../review/init.ts'
import { gatherComplaints } from './complaints.ts'
import { type ImprovePlan, proposalsIn } from './plan.ts'

/** Carries a plan out. Feedback is resolved last, so that a run which is cut short can be repeated. */
export async function recordPlan(app: App, project: Project, plan: ImprovePlan): Promise<void> {
  if (plan.complaints.length === 0 && !plan.report.retirement) return
  await withStoreLock(app, () => {
    // Words that were forgotten while the model worked must not come back.
    const open = new Set(gatherComplaints(app, project).map(({ id }) => id))
    if (!plan.complaints.every(({ id }) => open.has(id)))
      throw new Error('the feedback changed during the analysis, so nothing was recorded; run it again')
    savePlannedFiles(plan.files)
    storeCitedWords(app, plan)
    changeImprovements(app.dataDir, ({ analysed, proposals }) => ({
      analysed: [...new Set([...analysed, ...plan.complaints.map(({ correction }) => correction.id)])],
      proposals: withProposed(proposals, proposalsIn(plan.report)),
    }))
    const resolved = new Set(plan.complaints.flatMap(({ id, isFeedback }) => (isFeedback ? id : [])))
    rewriteFeedback(app.dataDir, (lines) =>
      lines.map((line) =>
        resolved.has(line.feedback?.id ?? '') ? lineOf({ ...line.row, resolved: true }) : line,
      ),
    )
  })
  refreshIndexSoon(app)
}

/** A denial or a send-back quotes corrections, so feedback that something was learned from becomes one. */
function storeCitedWords({ dataDir }: App, { complaints, report }: ImprovePlan): void {
  const cited = new Set(
    report.patterns.flatMap(({ status, quotes }) => (status === 'new' ? quotes.map(({ id }) => id) : [])),
  )
  rewriteStore(dataDir, (store) => {
    const stored = new Set(store.corrections.map(({ id }) => id))
    for (const { correction } of complaints) {
      if (!cited.has(correction.id) || stored.has(correction.id)) continue
      store.add(correction)
      stored.add(correction.id)
    }
  })
}
