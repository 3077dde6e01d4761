import { type Catalogue, countOf, STORE_SHELF } from '../../core/recall/catalogue.ts'
import { markKey } from '../../core/recall/keys.ts'
import { counted } from '../../core/text/plural.ts'
import type { Project } from '../../store/project.ts'
import { parentKeys, repositoryKeys } from '../../store/related-projects.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../otw-command.ts'
import { type Caller, consult } from './consult.ts'

/** Corrections that a user may expect in this folder, and that recall leaves out. */
export type LeftOut = {
  /** In other worktrees and folders of the repository. `scope: "repository"` would bring them in. */
  inRepository: number
  /** In folders above this one that share no repository with it. */
  inParents: number
}

export async function leftOutNearby(
  app: App,
  project: Project,
  caller: Caller = 'command',
): Promise<LeftOut> {
  const leftOut = await consult(app, project, caller, (_, catalogue) => countLeftOut(app, project, catalogue))
  return leftOut ?? { inRepository: 0, inParents: 0 }
}

export function countLeftOut(app: App, project: Project, catalogue: Catalogue): LeftOut {
  const store = catalogue.shelf(STORE_SHELF)
  const count = (mark: 'project' | 'repository', keys: string[]): number =>
    countOf(keys.map((key) => store?.(markKey(mark, key))))
  const joinable = repositoryKeys(project)
  const others = count('repository', joinable) - count('project', [project.key])
  const parents = parentKeys(project, app.userHome).filter((key) => !joinable.includes(key))
  return {
    inRepository: catalogue.scope === 'repository' ? 0 : Math.max(0, others),
    inParents: count('project', parents),
  }
}

/** One sentence for each kind that is left out, with what would bring it in. */
export function describeLeftOut(app: App, { inRepository, inParents }: LeftOut): string[] {
  const sentences: string[] = []
  if (inRepository > 0) {
    const subject = `${counted(inRepository, 'correction')} from other worktrees or folders of this repository`
    sentences.push(
      `Left out here: ${subject}. To share them, run: ${otwCommand(app)} config set scope repository`,
    )
  }
  if (inParents > 0) {
    const subject = `${counted(inParents, 'correction')} from a parent folder`
    const why = 'The setting scope: "repository" joins only the folders of one git repository'
    sentences.push(
      `Left out here: ${subject}. ${why}; to use one everywhere, run: ${otwCommand(app)} edit ID --global`,
    )
  }
  return sentences
}
