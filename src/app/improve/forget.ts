import { type Forgetting, mentionedInJson } from '../../core/corrections/forgetting.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { rewriteFeedback } from '../../store/feedback-file.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { projectAt } from '../../store/project.ts'
import { editLearnedRules } from './learned-rules.ts'

/** Takes the words out of the feedback, the proposals and the learned rules. Hold the store lock. */
export function forgetImprovements(home: string, forgetting: Forgetting): void {
  const { ids, project, mentions } = forgetting
  const isOfProject = (place = ''): boolean =>
    project !== undefined && (projectAt(place)?.key ?? place) === project
  rewriteFeedback(home, (lines) =>
    lines.filter(({ text, feedback }) => {
      const goes = isOfProject(feedback?.project) || (project !== undefined && text.includes(project))
      return !goes && !mentionedInJson(forgetting, text)
    }),
  )

  const cleared = ({ corrections, backTest, ...rest }: Proposal): Proposal => ({
    ...rest,
    corrections: corrections.filter((id) => !ids.has(id)),
    backTest: { ...backTest, examples: backTest.examples.filter(({ text }) => !mentions(text)) },
  })
  const stays = ({ folder, remedy }: Proposal): boolean =>
    !isOfProject(folder) && !mentionedInJson(forgetting, JSON.stringify(remedy))
  changeImprovements(home, ({ analysed, proposals, switchedOn }) => ({
    analysed: analysed.filter((id) => !ids.has(id)),
    proposals: proposals
      .filter(stays)
      .map(cleared)
      .filter(({ corrections }) => corrections.length > 0),
    switchedOn: switchedOn.filter(stays).map(cleared),
  }))
  editLearnedRules(home, (rule) => withoutWords(rule, forgetting))
}

/**
 * A learned rule stays in force, since the user agreed to it. It loses its tie to the corrections and any
 * message that could hold their words, and goes only if it matches on those very words.
 */
function withoutWords(rule: UserRule, { ids, mentions }: Forgetting): UserRule | undefined {
  const { id, folder, message = '', corrections = [], ...matchers } = rule
  if (Object.values(matchers).flat().some(mentions)) return undefined
  const left = corrections.filter((each) => !ids.has(each))
  const losesMessage =
    mentions(message) ||
    mentions(message.replaceAll('`', '')) ||
    (left.length === 0 && corrections.length > 0)
  return { ...rule, message: losesMessage ? undefined : rule.message, corrections: rule.corrections && left }
}
