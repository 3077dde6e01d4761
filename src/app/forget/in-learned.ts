import type { Forgetting } from '../../core/corrections/forgetting.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { counted } from '../../core/text/plural.ts'
import { type FeedbackLine, readFeedbackLines, rewriteFeedback } from '../../store/feedback-file.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { projectAt } from '../../store/project.ts'
import { readRequiredChecks, replaceRequiredChecks } from '../../store/required-checks.ts'
import { editLearnedRules, learnedRules } from '../improve/learned-rules.ts'
import type { Eraser, Erasure } from './erasure.ts'

/* The erasers of feedback and of what was learned. All that was learned names its corrections by id. */

/** `place` is a project's key or its folder. */
const keyOf = (place: string | undefined): string | undefined => place && (projectAt(place)?.key ?? place)

const left = (corrections: readonly string[], { ids }: Forgetting): string[] =>
  corrections.filter((id) => !ids.has(id))

export const inFeedback: Eraser = ({ dataDir }, forgetting) => {
  function goes({ feedback, bytes }: FeedbackLine): boolean {
    if (!feedback) return forgetting.isInTornLine(bytes.toString())
    const project = keyOf(feedback.project)
    const { id, preview, at } = feedback
    return (
      forgetting.ids.has(id) ||
      forgetting.takesProject(project) ||
      forgetting.isCopy(preview, { project, at })
    )
  }
  const { length } = readFeedbackLines(dataDir).filter(goes)
  const what = `${counted(length, 'entry', 'entries')} of feedback will go`
  const apply = (): void => rewriteFeedback(dataDir, (lines) => lines.filter((line) => !goes(line)))
  return length > 0 ? [{ what, counts: { feedback: length }, apply }] : []
}

export const inImprovements: Eraser = ({ dataDir }, forgetting) => {
  const cleared = ({ corrections, backTest, ...rest }: Proposal): Proposal => ({
    ...rest,
    corrections: left(corrections, forgetting),
    backTest: {
      ...backTest,
      examples: backTest.examples.filter(
        ({ text }) => !forgetting.isEchoedIn(text, { project: keyOf(rest.folder) }),
      ),
    },
  })
  const isElsewhere = ({ folder }: Proposal): boolean => !forgetting.takesProject(keyOf(folder))
  const quotesThem = ({ remedy }: Proposal): boolean =>
    remedy.kind === 'remember' && remedy.fingerprints.some((each) => forgetting.hasFingerprint(each, {}))
  const stays = (proposal: Proposal): boolean =>
    isElsewhere(proposal) &&
    !quotesThem(proposal) &&
    (proposal.corrections.length === 0 || left(proposal.corrections, forgetting).length > 0)
  const before = readImprovements(dataDir)
  const after = {
    analysed: left(before.analysed, forgetting),
    proposals: before.proposals.filter(stays).map(cleared),
    setAside: before.setAside.filter(stays).map(cleared),
    switchedOn: before.switchedOn.filter(isElsewhere).map(cleared),
  }
  if (JSON.stringify({ ...before, ...after }) === JSON.stringify(before)) return []
  const going = [...before.proposals, ...before.setAside]
    .filter((proposal) => !stays(proposal))
    .map(({ code }) => code)
  const what =
    going.length > 0
      ? `proposal ${going.join(', ')} will go`
      : 'what improve has analysed will no longer name them'
  return [{ what, apply: () => changeImprovements(dataDir, () => after) }]
}

/** A learned rule stays in force, since the user agreed to it. */
export const inLearnedRules: Eraser = ({ dataDir }, forgetting) =>
  learnedRules(dataDir).flatMap(({ id, corrections = [], message }): Erasure[] => {
    const others = left(corrections, forgetting)
    if (others.length === corrections.length) return []
    // The message retells what the rule came from.
    const edit = (rule: UserRule): UserRule => ({
      ...rule,
      corrections: others,
      message: others.length > 0 ? message : undefined,
    })
    const apply = (): void => editLearnedRules(dataDir, (rule) => (rule.id === id ? edit(rule) : rule))
    return [{ what: `rule ${id} will stay in force, and no longer quote them`, apply }]
  })

/** A check goes with its project, or with the last of the corrections that asked for it. */
export const inRequiredChecks: Eraser = ({ dataDir }, forgetting) =>
  readRequiredChecks(dataDir).flatMap((check): Erasure[] => {
    const corrections = left(check.corrections, forgetting)
    const isOfProject = forgetting.takesProject(keyOf(check.folder))
    if (!isOfProject && corrections.length === check.corrections.length) return []
    const staying = isOfProject || corrections.length === 0 ? [] : [{ ...check, corrections }]
    const what = `required check ${check.id} will ${staying.length > 0 ? 'stay, and no longer quote them' : 'go'}`
    return [{ what, apply: () => replaceRequiredChecks(dataDir, [check.id], staying) }]
  })
