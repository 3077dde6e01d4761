import { existsSync } from 'node:fs'
import { BACK_TEST_DAYS } from '../../core/improve/proposal.ts'
import { MOST_REQUESTS } from '../../core/report/recurring.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { gatherExchanges } from '../report/gather.ts'
import { planSearches, type RequestSearch } from '../report/recurring-plan.ts'
import { scopeOf } from '../scope.ts'

/** The search for recurring requests in one project's recent history. Empty if it has none. */
export function planProjectSearch(app: App, project: Project, offline: boolean): RequestSearch[] {
  const { holds } = scopeOf(app, project)
  const isHere = (other: Project): boolean => holds(placeOf(other, app.userHome))
  // Whose worktree a deleted folder was is known only once its transcript has been read.
  const mayBeHere = (other?: Project): boolean =>
    other !== undefined && (isHere(other) || !existsSync(other.folder))
  const { newest, folders } = gatherExchanges(app, { days: BACK_TEST_DAYS }, 2 * MOST_REQUESTS, mayBeHere)
  return planSearches(app, { newest, folders: [project.folder, ...folders] }, offline).filter((search) =>
    isHere(search.project),
  )
}
