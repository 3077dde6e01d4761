import { plainRemedies } from '../../core/improve/plain-remedies.ts'
import { type Proposal, without } from '../../core/improve/proposal.ts'
import {
  describeRemedy,
  learnedId,
  type Proposed,
  type Remember,
  type Retire,
  ruleOf,
} from '../../core/improve/remedy.ts'
import { shorten } from '../../core/text/clip.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { shortId } from '../../core/text/short-id.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import { withdrawOffer } from '../../store/notices.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { type Project, requireProject } from '../projects.ts'
import { savePlannedFiles } from '../review/init.ts'
import { addRequiredCheck } from '../review/required-checks.ts'
import { syncSoon } from '../sync/due.ts'
import { planAdding } from './checklist-edits.ts'
import { NotApplied, requireNoConflict } from './conflicts.ts'
import { type Channel, howToApply } from './describe.ts'
import { learnedAnywhere, learnedItems } from './learned.ts'
import { addLearnedRule, switchBuiltIn } from './learned-rules.ts'
import { type ProjectWords, readProjectWords } from './project-words.ts'
import { isOutdated, putAside } from './proposals.ts'
import { rememberRequest } from './remember.ts'
import { takeOut } from './take-out.ts'

/** `id` names what is now in force or stored, and `message` tells the user how to undo it. */
export type Applied = { id: string; message: string }

const MAX_CORRECTIONS = 20

/**
 * Carries out a proposal that waits or was set aside, in the project for which it was made. Call it only
 * after the user approves. `channel` is where they did, so that any next step is named in that form.
 */
export async function applyProposal(
  opened: App,
  code: string,
  channel: Channel = 'prompt',
): Promise<Applied> {
  // The proposal before this one may have changed the rules.
  const app = withCurrentSettings(opened)
  if (app.configProblem) throw new Error(app.configProblem)
  const proposal = requireProposal(app, code)
  const project = requireProject(proposal.folder)
  const words = readProjectWords(app, project)
  if (!proposal.setAside && isOutdated(proposal, words)) {
    await dismissProposal(app, code)
    throw new NotApplied(
      `${proposal.code} was not applied: you have taken back the words that it came from. To have it all the same, ${howToApply(app, proposal.code, channel)}`,
    )
  }
  const { remedy } = proposal
  if (remedy.kind === 'retire') return retire(app, project, proposal, remedy, channel)
  await requireNoConflict(app, project, proposal, channel)

  // Drop corrections that were taken back, or they would be quoted and get this retired again.
  const corrections = isOutdated(proposal, words) ? [] : proposal.corrections.slice(0, MAX_CORRECTIONS)
  const applied =
    remedy.kind === 'remember'
      ? await rememberRequest(app, project, remedy, channel)
      : inForce(app, proposal, await enforce(app, project, { ...proposal, corrections }, remedy))
  await settle(app, { ...proposal, corrections, setAside: undefined }, applied.id, words)
  syncSoon(app)
  return applied
}

/** It can still be applied by its code, and is not offered again. */
export async function dismissProposal(app: App, code: string): Promise<Proposal> {
  const proposal = requireProposal(app, code)
  await withStoreLock(app, () => putAside(app.dataDir, proposal, 'dismissed'))
  return proposal
}

function findProposal({ dataDir }: App, code: string): Proposal | undefined {
  const { proposals, setAside } = readImprovements(dataDir)
  return [...proposals, ...setAside].find((each) =>
    [each.code, learnedId(each.code)].includes(code.toLowerCase()),
  )
}

function requireProposal(app: App, code: string): Proposal {
  const proposal = findProposal(app, code)
  if (proposal) return proposal
  throw new Error(
    `no waiting proposal has the code "${printable(shorten(code, 40))}"; to see them, run: ${otwCommand(app)} improve --list`,
  )
}

/** Doing it twice does no harm. Returns the id of what is now in force. */
async function enforce(
  app: App,
  project: Project,
  { code, folder, corrections }: Proposal,
  remedy: Exclude<Proposed, Retire | Remember>,
): Promise<string> {
  switch (remedy.kind) {
    case 'check':
      return (await addRequiredCheck(app, { ...remedy, folder, corrections })).id
    case 'built-in':
      await withStoreLock(app, () => switchBuiltIn(app.dataDir, remedy.id, true))
      return code
    case 'checklist':
      savePlannedFiles(planAdding(app, project, [{ ...remedy, corrections }]))
      return shortId(remedy.text)
    default: {
      const rule =
        remedy.kind === 'restore' ? remedy.rule : { id: learnedId(code), ...ruleOf(remedy), folder }
      await withStoreLock(app, () => addLearnedRule(app.dataDir, { ...rule, corrections }))
      return rule.id
    }
  }
}

function inForce(app: App, { remedy, folder }: Proposal, id: string): Applied {
  const isEverywhere = remedy.kind === 'built-in' || (remedy.kind === 'restore' && !remedy.rule.folder)
  const where = isEverywhere ? '' : ` in ${printable(folder)}`
  return {
    id,
    message: `Now in force${where}: ${describeRemedy(remedy)}.\nTo undo, run: ${otwCommand(app)} improve --remove ${id}`,
  }
}

async function retire(
  app: App,
  project: Project,
  proposal: Proposal,
  { items, makesWayFor }: Retire,
  channel: Channel,
): Promise<Applied> {
  const going = [...learnedAnywhere(app), ...learnedItems(project)].filter(({ id }) =>
    items.some((item) => item.id === id),
  )
  const lines = going.length > 0 ? [] : ['Nothing of that is in force any more.']
  for (const learned of going) {
    const { code } = await takeOut(app, project, learned)
    lines.push(`Retired ${plain(learned.id)}: ${plain(learned.text)}.`)
    if (code) lines.push(`  To bring it back, ${howToApply(app, code, channel)}`)
  }
  await settle(app, proposal, proposal.code)
  const next =
    makesWayFor &&
    findProposal(app, makesWayFor.code) &&
    (await applyProposal(app, makesWayFor.code, channel))
  return { id: next?.id ?? proposal.code, message: [...lines, ...(next ? [next.message] : [])].join('\n') }
}

/**
 * Takes an applied proposal off the lists, with any earlier offer to retire what is now in force as `id`. Its
 * corrections count as analysed, except those that spell out more than one remedy.
 */
function settle(app: App, proposal: Proposal, id: string, words?: ProjectWords): Promise<void> {
  const { code, remedy, corrections } = proposal
  const served = (words?.named(corrections) ?? []).filter(({ quote }) => plainRemedies(quote).length <= 1)
  const isAgainstIt = (other: Proposal): boolean =>
    other.remedy.kind === 'retire' && other.remedy.items.some((item) => item.id === id)
  return withStoreLock(app, () => {
    changeImprovements(app.dataDir, ({ analysed, proposals, setAside, switchedOn }) => ({
      analysed: [...new Set([...analysed, ...served.map((each) => each.id)])],
      proposals: without(proposals, code).filter((each) => !isAgainstIt(each)),
      setAside: without(setAside, code),
      switchedOn: remedy.kind === 'built-in' ? [...without(switchedOn, code), proposal] : switchedOn,
    }))
    withdrawOffer(app.dataDir, code)
  })
}
