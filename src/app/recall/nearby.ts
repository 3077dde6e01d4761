import { facetKey } from '../../core/recall/keys.ts'
import { countOf, type SearchIndex, STORE_PARTITION } from '../../core/recall/search-index.ts'
import { counted } from '../../core/text/plural.ts'
import { readNearbyCheck, saveNearbyCheck } from '../../store/nearby-check.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { parentKeys, scopeOf } from '../scope.ts'
import { queryIndex } from './query-index.ts'

/** Corrections that a user may expect in this folder, and that recall leaves out. */
export type LeftOut = {
  /** In other worktrees and folders of the repository. `scope: "repository"` would bring them in. */
  inRepository: number
  /** In folders above this one that share no repository with it. */
  inParents: number
}

export function leftOutNearby(app: App, project: Project): LeftOut {
  const leftOut = queryIndex(app, project, 'command', (_, { searchIndex }) =>
    countLeftOut(app, project, searchIndex),
  )
  return leftOut ?? { inRepository: 0, inParents: 0 }
}

export function countLeftOut(app: App, project: Project, searchIndex: SearchIndex): LeftOut {
  const store = searchIndex.partition(STORE_PARTITION)
  const count = (mark: 'project' | 'repository', keys: string[]): number =>
    countOf(keys.map((key) => store?.(facetKey(mark, key))))
  const joinable = scopeOf(app, project, 'repository').keys
  const others = count('repository', joinable) - count('project', [project.key])
  const parents = parentKeys(app, project).filter((key) => !joinable.includes(key))
  return {
    inRepository: searchIndex.scope === 'repository' ? 0 : Math.max(0, others),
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

/** Said once for each folder. The folders around are looked at only when the count of records elsewhere has changed. */
export function nearbyNotice(app: App, project: Project, searchIndex: SearchIndex): string | undefined {
  const count = (key: number): number => countOf([searchIndex.partition(STORE_PARTITION)?.(key)])
  const elsewhere = count(facetKey('project')) - count(facetKey('project', project.key))
  if (elsewhere === 0 || app.settings.notify === 'off') return undefined
  const last = readNearbyCheck(app.dataDir, project)
  if (last?.told || last?.elsewhere === elsewhere) return undefined
  const sentences = describeLeftOut(app, countLeftOut(app, project, searchIndex))
  saveNearbyCheck(app.dataDir, project, { elsewhere, told: sentences.length > 0 })
  return sentences.length > 0 ? `otw: ${sentences.join(' ')}` : undefined
}
