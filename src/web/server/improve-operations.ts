import * as v from 'valibot'
import { type Applied, applyProposal, dismissProposal } from '../../app/improve/apply.ts'
import { describeProposal } from '../../app/improve/describe.ts'
import { overviewOf } from '../../app/improve/overview.ts'
import { listProposals } from '../../app/improve/proposals.ts'
import { removeLearned } from '../../app/improve/remove.ts'
import { partsOfLearned } from '../../app/undo/parts.ts'
import type { Removal } from '../../app/undo/removals.ts'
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
    const setAside = overview.setAside.map((each) => ({ ...each, text: describeRemedy(each.remedy) }))
    return { ...overview, proposals, setAside }
  }),
  applyProposal: operation({ code: v.string() }, ({ app, project, removals }, { code }) => {
    const retiring = listProposals(app, project).find(
      (each) => each.code === code && each.remedy.kind === 'retire',
    )
    const apply = (): Promise<Applied & { removal?: Removal }> => applyProposal(app, code)
    if (!retiring) return apply()
    const text = describeRemedy(retiring.remedy)
    return removals.track(app, partsOfLearned(project.folder), apply, () => ({
      action: 'removed',
      text,
      count: 1,
    }))
  }),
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
