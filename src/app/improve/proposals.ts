import type { ChangesOfMind } from '../../core/improve/change-of-mind.ts'
import { type Proposal, without } from '../../core/improve/proposal.ts'
import { codeOf } from '../../core/improve/remedy.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { withdrawOffer } from '../../store/notices.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import type { Project } from '../projects.ts'
import { listLearned } from './learned.ts'
import { readProjectWords } from './project-words.ts'

/** The proposals that wait in a project, except those that a change of mind or a removal has made obsolete. */
export function listProposals(app: App, project: Project, changes?: ChangesOfMind): Proposal[] {
  const own = inProject(app, project, readImprovements(app.dataDir).proposals)
  if (own.length === 0) return []
  const known = changes ?? readProjectWords(app, project)
  const learned = listLearned(app, project).map(({ id }) => id)
  return own.filter(
    (proposal) =>
      !isOutdated(proposal, known) &&
      (proposal.remedy.kind !== 'retire' || proposal.remedy.items.some(({ id }) => learned.includes(id))),
  )
}

/** What can be brought back in a project, newest first. */
export function listSetAside(app: App, project: Project): Proposal[] {
  const inForce = listLearned(app, project).map(({ remedy, folder = '', id }) => [id, codeOf(remedy, folder)])
  return inProject(app, project, readImprovements(app.dataDir).setAside)
    .filter(({ code }) => !inForce.flat().includes(code))
    .reverse()
}

/**
 * Whether the user has taken back the corrections behind a proposal. A retirement that makes way for another
 * proposal does not depend on them.
 */
export function isOutdated({ remedy, corrections }: Proposal, changes: ChangesOfMind): boolean {
  return !(remedy.kind === 'retire' && remedy.makesWayFor) && changes.since(corrections).length > 0
}

/** The caller holds the store lock. */
export function putAside(dataDir: string, proposal: Proposal, why: Proposal['setAside']): void {
  changeImprovements(dataDir, ({ proposals, setAside }) => ({
    proposals: without(proposals, proposal.code),
    setAside: [...without(setAside, proposal.code), { ...proposal, setAside: why }],
  }))
  withdrawOffer(dataDir, proposal.code)
}

const inProject = (app: App, project: Project, proposals: readonly Proposal[]): Proposal[] =>
  proposals.filter(({ folder }) => appliesIn(app, { folder }, project.folder))
