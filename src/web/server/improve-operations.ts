import * as v from 'valibot'
import { applyProposal, dismissProposal } from '../../app/improve/apply.ts'
import { describeProposal } from '../../app/improve/describe.ts'
import { overviewOf } from '../../app/improve/overview.ts'
import { removeLearned } from '../../app/improve/remove.ts'
import { describeRemedy } from '../../core/improve/remedy.ts'
import { operation } from './operation.ts'

/** The analysis itself is not here: the page calls no model. */
export const improveOperations = {
  improvements: operation({}, ({ app, project }) => {
    const overview = overviewOf(app, project)
    const proposals = overview.proposals.map((proposal) => ({
      ...proposal,
      text: describeRemedy(proposal.remedy),
      // The line after the remedy, before the examples.
      backTestSummary: describeProposal(proposal)[1]?.trim(),
    }))
    return { ...overview, proposals }
  }),
  applyProposal: operation({ code: v.string() }, ({ app }, { code }) => applyProposal(app, code)),
  dismissProposal: operation({ code: v.string() }, ({ app }, { code }) => dismissProposal(app, code)),
  removeLearned: operation({ id: v.string() }, ({ app, project }, { id }) => removeLearned(app, project, id)),
}
