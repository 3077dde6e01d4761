import { existsSync } from 'node:fs'
import type { Correction } from '../../core/corrections/correction.ts'
import { groupBy } from '../../core/group-by.ts'
import { offerNotice } from '../../core/improve/offer-notice.ts'
import { mayLast, spelledOut } from '../../core/improve/plain-remedies.ts'
import { type Proposal, withProposed } from '../../core/improve/proposal.ts'
import { messageOf } from '../../core/result.ts'
import { languageOf } from '../../core/text/language.ts'
import { SECOND } from '../../core/time.ts'
import { readStore } from '../../store/corrections-file.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { saveFault } from '../../store/last-fault.ts'
import { withStoreLock } from '../../store/lock.ts'
import { leaveOffer } from '../../store/notices.ts'
import { projectAt } from '../../store/project.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { isIgnored, type Project } from '../projects.ts'
import { earnedWishes } from './earned-wishes.ts'
import { proposeWishes } from './plan.ts'
import { readProjectWords } from './project-words.ts'
import { proposeRetiring } from './retire.ts'

const BACK_TEST_PATIENCE = 10 * SECOND

/**
 * For the worker, once these corrections have been saved or linked: proposes the rules that they have earned
 * and retiring what they take back, and leaves a notice of each. Do not hold the store lock. Never throws.
 */
export async function makeOffers(opened: App, changed: readonly Correction[]): Promise<void> {
  for (const [folder, own] of groupBy(changed, (correction) => correction.folder ?? '')) {
    const app = withCurrentSettings(opened)
    const project = projectAt(folder)
    if (!project || app.configProblem || isIgnored(app, folder)) continue
    try {
      await offerIn(
        app,
        project,
        own.map(({ id }) => id),
      )
    } catch (cause) {
      if (existsSync(app.dataDir))
        saveFault(app.dataDir, { at: app.now(), where: 'making an offer', reason: messageOf(cause) })
    }
  }
}

async function offerIn(app: App, project: Project, ids: readonly string[]): Promise<void> {
  const words = readProjectWords(app, project)
  const fresh = words.named(ids).filter(({ id }) => words.reversedBy(id).length === 0)
  const stated = fresh
    .filter(mayLast)
    .flatMap((correction) => spelledOut(correction).map((remedy) => ({ remedy, corrections: [correction] })))
  const retiring = proposeRetiring(app, project, words, stated)
  const earned = await earnedWishes(app, project, words, fresh, stated)
  const proposals = [
    ...(retiring ? [retiring] : []),
    ...proposeWishes(app, project, earned, BACK_TEST_PATIENCE),
  ]
  if (proposals.length > 0 && existsSync(app.dataDir))
    await withStoreLock(app, () => record(withCurrentSettings(app), proposals, fresh))
}

function record(app: App, proposals: readonly Proposal[], fresh: readonly Correction[]): void {
  // Words that were forgotten meanwhile must not come back as a rule.
  const stored = new Set(readStore(app.dataDir).corrections.map(({ id }) => id))
  const waiting = readImprovements(app.dataDir).proposals
  for (const proposal of proposals) {
    const { code, corrections } = proposal
    const known = waiting.find((each) => each.code === code)?.corrections ?? []
    const cause = fresh.filter(({ id }) => corrections.includes(id) && !known.includes(id)).at(-1)
    if (!cause || !corrections.every((id) => stored.has(id))) continue
    changeImprovements(app.dataDir, (current) => ({ proposals: withProposed(current.proposals, [proposal]) }))
    const text = offerNotice(proposal, languageOf(cause.quote))
    if (app.settings.notify !== 'off') leaveOffer(app.dataDir, cause.project, cause.id, { code, text })
  }
}
