import { indexInMemory } from '../../core/recall/build-index.ts'
import { type IndexView, viewOf } from '../../core/recall/search-index.ts'
import { type TeamView, teamViewOf } from '../../core/recall/team.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import type { Team } from '../share/team.ts'
import { type Caller, queryIndex, type Searched } from './query-index.ts'

/** Here `signature` also changes with the team's corrections. */
export type SearchedWithTeam = Searched & { team?: TeamView }

/** Like `queryIndex`, and also runs for a user who has accepted corrections and has none of their own. */
export function queryWithTeam<T>(
  app: App,
  { project, team }: { project: Project; team: Team | undefined },
  caller: Caller,
  query: (view: IndexView, searched: SearchedWithTeam) => T,
): T | undefined {
  if (!team) return queryIndex(app, project, caller, query)
  const view = teamViewOf(team.shares)
  if (storeSignature(app.dataDir) === '') {
    const searchIndex = indexInMemory([], app.settings.scope)
    return query(viewOf(searchIndex, []), {
      searchIndex,
      subfolder: '',
      signature: team.signature,
      team: view,
    })
  }
  return queryIndex(app, project, caller, (own, { signature, ...searched }) =>
    query(own, { ...searched, signature: signature && `${signature} ${team.signature}`, team: view }),
  )
}
