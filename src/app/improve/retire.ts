import type { Correction } from '../../core/corrections/correction.ts'
import { contradict } from '../../core/improve/coverage.ts'
import type { Wish } from '../../core/improve/earned.ts'
import { type Proposal, proposalOf } from '../../core/improve/proposal.ts'
import type { Retire } from '../../core/improve/remedy.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { type Learned, listLearned } from './learned.ts'
import type { ProjectWords } from './project-words.ts'
import { listProposals, listSetAside } from './proposals.ts'

/**
 * A proposal to retire all that came from words which the user has taken back, and all that contradicts
 * a later wish. A judge links a change of mind to one correction only, and the offline detector to none.
 */
export function proposeRetiring(
  app: App,
  project: Project,
  words: ProjectWords,
  wishes: readonly Wish[],
): Proposal | undefined {
  const learned = listLearned(app, project).filter(({ disabled }) => !disabled)
  if (learned.length === 0) return undefined
  const dismissed = listSetAside(app, project)
  const outdated = learned.flatMap((item) => {
    const against = wishes
      .filter(({ remedy }) => contradict(remedy, item.remedy, project.folder))
      .flatMap(({ corrections }) => corrections)
      .filter(({ at }) => at > lastSaid(words.named(item.corrections)))
    const causes = [...words.since(item.corrections), ...against].map(({ id }) => id)
    const isKept = (cause: string): boolean =>
      dismissed.some((each) => retires(each, item.id) && each.corrections.includes(cause))
    return causes.every(isKept) ? [] : { item, causes }
  })
  if (outdated.length === 0) return undefined

  const waiting = listProposals(app, project, words).find((each) =>
    outdated.every(({ item }) => retires(each, item.id)),
  )
  return proposalOf(waiting?.remedy ?? retiring(outdated.map(({ item }) => item)), {
    // This worktree and not the main one, since a checklist item is in the worktree's own file.
    folder: waiting?.folder ?? project.folder,
    at: app.now(),
    corrections: [...new Set(outdated.flatMap(({ causes }) => causes))],
  })
}

export const retiring = (items: readonly Learned[]): Retire => ({
  kind: 'retire',
  items: items.map(({ id, text }) => ({ id, text })),
})

/** Whether a proposal would retire this, because of something that the user said. */
export const retires = ({ remedy }: Proposal, id: string): boolean =>
  remedy.kind === 'retire' && !remedy.makesWayFor && remedy.items.some((item) => item.id === id)

export const lastSaid = (corrections: readonly Correction[]): number =>
  Math.max(0, ...corrections.map(({ at }) => at))
