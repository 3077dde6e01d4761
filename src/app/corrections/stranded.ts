import { existsSync } from 'node:fs'
import type { Correction, Place } from '../../core/corrections/correction.ts'
import { tally } from '../../core/group-by.ts'
import { counted } from '../../core/text/plural.ts'
import { isWithin, type Project } from '../../store/project.ts'
import { remoteOf, resolveRemote } from '../../store/remote.ts'
import { findRepository, placeOf, worktreesOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'

/* A worktree is deleted when its session is over, and the history goes on naming its folder. */

const MOST_NAMED = 3
const MOST_WORKTREES = 1000

/**
 * Places a past session. If its folder is gone, it joins the repository among `known` folders that
 * still lists it as a worktree, or that has the remote which its transcript names.
 */
export function pastPlacer(
  userHome: string,
  known: readonly string[],
): (project: Project, remoteUrl?: string) => Place {
  const repositories = new Map(
    known.flatMap((folder) => findRepository(folder) ?? []).map((each) => [each.main.key, each]),
  )
  const candidates = [...repositories.values()].map((repository) => ({
    key: repository.main.key,
    remote: remoteOf(repository.commonDir, userHome),
    worktrees: worktreesOf(repository, MOST_WORKTREES),
  }))
  return (project, remoteUrl) => {
    const place = placeOf(project, userHome)
    if (existsSync(project.folder)) return place
    const named = remoteUrl && resolveRemote(remoteUrl, userHome)
    const found =
      candidates.find(({ worktrees }) => worktrees.some((worktree) => isWithin(project.folder, worktree))) ??
      candidates.find(({ remote }) => named && remote === named)
    if (found)
      return { project: project.key, folder: project.folder, repository: found.key, remote: found.remote }
    return place.repository || !named ? place : { ...place, remote: named, unplaced: true }
  }
}

/** One sentence for each folder that is gone and whose corrections no session can get. */
export function describeStranded(app: App, corrections: readonly Correction[]): string[] {
  const loose = corrections.filter(({ global, repository, unplaced }) => !global && !repository && !unplaced)
  const gone = [...tally(loose.flatMap(({ folder }) => folder ?? []))].filter(
    ([folder]) => !existsSync(folder),
  )
  const sentences = gone
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_NAMED)
    .map(
      ([folder, count]) =>
        `${counted(count, 'correction')} from ${folder}, which is gone. To attach them, run in their repository: ${otwCommand(app)} move "${folder}"`,
    )
  return gone.length > MOST_NAMED
    ? [
        ...sentences,
        `Likewise ${counted(gone.length - MOST_NAMED, 'more folder')}. To list them, run: ${otwCommand(app)} status --json`,
      ]
    : sentences
}
