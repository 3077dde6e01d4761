import type { Proposal } from '../../core/improve/proposal.ts'
import { describeRemedy, ruleOf } from '../../core/improve/remedy.ts'
import { shorten } from '../../core/text/clip.ts'
import { printable } from '../../core/text/printable.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { addRequiredCheck } from '../review/required-checks.ts'
import { addLearnedRule, learnedId, switchBuiltIn } from './learned-rules.ts'

/** `id` is what removes it again, and `message` tells the user so. */
export type Applied = { id: string; message: string }

const MAX_CORRECTIONS = 20

/** Puts a proposal in force, in the project for which it was made. Call it only on the user's word. */
export async function applyProposal(app: App, code: string): Promise<Applied> {
  if (app.configProblem) throw new Error(app.configProblem)
  const proposal = requireProposal(app, code)
  const id = await enforce(app, { ...proposal, corrections: proposal.corrections.slice(0, MAX_CORRECTIONS) })
  const { remedy, folder } = proposal
  await withStoreLock(app, () =>
    changeImprovements(app.dataDir, ({ proposals, switchedOn }) => ({
      proposals: without(proposals, proposal),
      switchedOn: remedy.kind === 'built-in' ? [...without(switchedOn, proposal), proposal] : switchedOn,
    })),
  )
  const where = remedy.kind === 'built-in' ? '' : ` in ${printable(folder)}`
  return {
    id,
    message: `Now in force${where}: ${describeRemedy(remedy)}.\nTo undo, run: ${otwCommand(app)} improve --remove ${id}`,
  }
}

export async function dismissProposal(app: App, code: string): Promise<Proposal> {
  const proposal = requireProposal(app, code)
  await withStoreLock(app, () =>
    changeImprovements(app.dataDir, ({ proposals }) => ({ proposals: without(proposals, proposal) })),
  )
  return proposal
}

function requireProposal(app: App, code: string): Proposal {
  const proposal = readImprovements(app.dataDir).proposals.find((each) => each.code === code.toLowerCase())
  if (proposal) return proposal
  throw new Error(
    `no waiting proposal has the code "${printable(shorten(code, 40))}"; to see them, run: ${otwCommand(app)} improve --list`,
  )
}

const without = (proposals: readonly Proposal[], { code }: Proposal): Proposal[] =>
  proposals.filter((each) => each.code !== code)

/** Doing it twice does no harm. Returns the id of what is now in force. */
async function enforce(app: App, { code, folder, remedy, corrections }: Proposal): Promise<string> {
  switch (remedy.kind) {
    case 'check':
      return (
        await addRequiredCheck(app, { command: remedy.command, paths: remedy.paths, folder, corrections })
      ).id
    case 'built-in':
      await withStoreLock(app, () => switchBuiltIn(app.dataDir, remedy.id, true))
      return code
    case 'rule': {
      const id = learnedId(code)
      await withStoreLock(app, () =>
        addLearnedRule(app.dataDir, { id, ...ruleOf(remedy), folder, corrections }),
      )
      return id
    }
  }
}
