import { PRESETS } from '../../core/guard/rule-ids.ts'
import { contradict } from '../../core/improve/coverage.ts'
import { type Proposal, proposalOf, withProposed } from '../../core/improve/proposal.ts'
import { describeRemedy, learnedId, type Proposed } from '../../core/improve/remedy.ts'
import { plain } from '../../core/text/printable.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { Project } from '../projects.ts'
import { type Channel, howToApply } from './describe.ts'
import { noteOffer } from './latest-offer.ts'
import { listLearned } from './learned.ts'
import { retiring } from './retire.ts'
import { policyIn } from './safeguards.ts'

/** A proposal was not applied, and the message says how to go on. */
export class NotApplied extends Error {}

/** Throws if a proposal contradicts what is in force. Where that was learned, it offers to retire it first. */
export async function requireNoConflict(
  app: App,
  project: Project,
  { code, remedy, corrections }: Proposal,
  channel: Channel,
): Promise<void> {
  const clashes = (other: Proposed): boolean => contradict(remedy, other, project.folder)
  const learned = listLearned(app, project).filter(({ disabled }) => !disabled)
  const { builtIn, own } = policyIn(app, project)
  const isLearned = (ruleId: string): boolean =>
    learned.some(
      (each) => each.id === ruleId || (each.remedy.kind === 'built-in' && each.remedy.id === ruleId),
    )
  const usersRule = [
    ...PRESETS.strict.filter((id) => builtIn.has(id) && clashes({ kind: 'built-in', id })),
    ...own.filter((rule) => clashes({ kind: 'restore', rule })).map(({ id }) => id),
  ].find((id) => !isLearned(id))
  const refusal = `${code} (${describeRemedy(remedy)}) was not applied: it contradicts`
  if (usersRule)
    throw new NotApplied(
      `${refusal} the guard rule ${usersRule}. To switch that off, run: ${otwCommand(app)} guard disable ${usersRule}`,
    )

  const inTheWay = learned.filter((each) => each.id !== learnedId(code) && clashes(each.remedy))
  if (inTheWay.length === 0) return
  const offer = proposalOf(
    { ...retiring(inTheWay), makesWayFor: { code, text: describeRemedy(remedy) } },
    { folder: project.folder, at: app.now(), corrections },
  )
  await withStoreLock(app, () =>
    changeImprovements(app.dataDir, ({ proposals }) => ({ proposals: withProposed(proposals, [offer]) })),
  )
  noteOffer(app, project.folder, offer.code)
  const named = inTheWay.map((each) => `${plain(each.id)} (${describeRemedy(each.remedy)})`).join(' and ')
  throw new NotApplied(
    `${refusal} ${named}. To retire that and apply this, ${howToApply(app, offer.code, channel)}`,
  )
}
