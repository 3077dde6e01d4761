import * as v from 'valibot'
import { applyProposal, dismissProposal } from '../../app/improve/apply.ts'
import { describeProposal } from '../../app/improve/describe.ts'
import { overviewOf } from '../../app/improve/overview.ts'
import { removeLearned } from '../../app/improve/remove.ts'
import { partsOfLearned } from '../../app/undo/parts.ts'
import { describeRemedy } from '../../core/improve/remedy.ts'
import { operation } from './operation.ts'

/** The analysis itself is not here: the page calls no model. */
export const improveOperations = {
  improvements: operation({}, ({ app, project }) => {
    const overview = overviewOf(app, project)
    const proposals = overview.proposals.map((proposal) => {
      // The first line is the remedy. The page shows the rest as it comes, and so knows no kind of proposal.
      const details = describeProposal(proposal)
        .slice(1)
        .map((line) => line.trim())
      return { ...proposal, text: describeRemedy(proposal.remedy), backTestSummary: details[0], details }
    })
    return { ...overview, proposals }
  }),
  applyProposal: operation({ code: v.string() }, ({ app }, { code }) => applyProposal(app, code)),
  dismissProposal: operation({ code: v.string() }, ({ app, project, removals }, { code }) =>
    removals.track(
      app,
      partsOfLearned(project.folder),
      () => dismissProposal(app, code),
      ({ remedy }) => ({ action: 'dismissed', text: describeRemedy(remedy), count: 1 }),
    ),
  ),
  removeLearned: operation({ id: v.string() }, ({ app, project, removals }, { id }) =>
    removals.track(
      app,
      partsOfLearned(project.folder),
      () => removeLearned(app, project, id),
      ({ text }) => ({ action: 'removed', text, count: 1 }),
    ),
  ),
}
