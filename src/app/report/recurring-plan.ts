import { existsSync } from 'node:fs'
import type { Place } from '../../core/corrections/correction.ts'
import { groupBy } from '../../core/group-by.ts'
import { LEAST_SESSIONS, type Request, requestsAmong, sessionsOf } from '../../core/report/recurring.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Host } from '../../hosts/host.ts'
import { readImprovements } from '../../store/improvements.ts'
import { visitedProjects } from '../../store/places.ts'
import { findRepository } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { pastPlacer } from '../corrections/stranded.ts'
import { judgingHosts } from '../judge/ask-model.ts'
import { type Project, requireProject } from '../projects.ts'
import { lastingFolder, unjoinedKeys } from '../scope.ts'
import type { PastExchange } from './gather.ts'

/** `id` and `session` are hashes, which hold nothing of the words. */
export type PastRequest = Request & { id: string; host: Host }

/** The search for recurring requests in one project. */
export type RequestSearch = {
  project: Project
  /** A call each, to the vendor that the messages were typed to. */
  calls: { host: Host; requests: PastRequest[] }[]
  /** The messages that no model gets, now or earlier. */
  rest: PastRequest[]
}

/** Calls no model. `folders` are those of all the sessions that were read. With capture off no words are kept, so none are sought. */
export function planSearches(
  app: App,
  { newest, folders }: { newest: readonly PastExchange[]; folders: readonly string[] },
  offline: boolean,
): RequestSearch[] {
  if (!app.settings.capture) return []
  const searched = new Set(readImprovements(app.dataDir).searched)
  const hosts = offline ? [] : judgingHosts(app)
  return byProject(app, newest, folders).map(({ project, exchanges }) => {
    // A message that is part of one proposal makes no other, whatever became of that.
    const all = exchanges.map(requestOf).filter(({ id }) => !searched.has(id))
    const search: RequestSearch = { project, calls: [], rest: [] }
    for (const [host, own] of groupBy(all, (request) => request.host)) {
      const requests = requestsAmong(own)
      if (requests.every(({ session }) => searched.has(session))) continue
      if (hosts.includes(host) && sessionsOf(requests) >= LEAST_SESSIONS)
        search.calls.push({ host, requests })
      else search.rest.push(...requests)
    }
    return search
  })
}

function requestOf({ exchange: { reply }, at, host, sessionId, file }: PastExchange): PastRequest {
  const session = shortId(`${host.name} ${sessionId ?? file}`)
  return { id: shortId(`${session} ${at}`), reply, session, at, host }
}

/** The worktrees of a repository make one project, also those that are gone. */
function byProject(
  app: App,
  exchanges: readonly PastExchange[],
  folders: readonly string[],
): { project: Project; exchanges: PastExchange[] }[] {
  const known = [...folders, ...visitedProjects(app.dataDir, 'seen').map(({ folder }) => folder)]
  const placeOfPast = pastPlacer(app.userHome, known)
  const unjoined = unjoinedKeys(app)
  const keyOf = ({ project, repository = project }: Place): string =>
    app.settings.scope === 'repository' && !unjoined.includes(repository) ? repository : project

  const inFolders = [...groupBy(exchanges, ({ project }) => project?.key).values()].flatMap((own) => {
    const { project } = own[0] ?? {}
    const remote = own.map(({ remoteUrl }) => remoteUrl()).find(Boolean)
    return project ? { project, own, key: keyOf(placeOfPast(project, remote)) } : []
  })
  return [...groupBy(inFolders, ({ key }) => key)].map(([key, group]) => {
    const named = group.map(({ project }) => project.folder)
    const folder =
      named.find((each) => existsSync(each)) ??
      known.find((each) => findRepository(each)?.main.key === key) ??
      named[0]
    return {
      project: requireProject(lastingFolder(app, folder ?? '')),
      exchanges: group.flatMap(({ own }) => own),
    }
  })
}
