import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { listFolder, readFields, replaceFile, unlessMissing } from './files.ts'
import { type Project, projectAt } from './project.ts'

/*
 * A file for each folder in which a session has started. Old records hold only a hash of their folder
 * and imported ones another machine's path, so both wait for a visit to tell where they belong.
 */

type Stage = 'new' | 'seen'

export const placesFolder = (home: string): string => join(home, 'places')

const placeFile = (home: string, { key }: Project, stage: Stage): string =>
  join(placesFolder(home), `${key.slice(-32)}.${stage}`)

/** True if the worker has yet to look at this folder. */
export function noteVisit(home: string, project: Project): boolean {
  if (existsSync(placeFile(home, project, 'seen'))) return false
  replaceFile(
    placeFile(home, project, 'new'),
    JSON.stringify({ project: project.key, folder: project.folder }),
  )
  return true
}

export function visitedProjects(home: string, stage: Stage): Project[] {
  return listFolder(placesFolder(home))
    .filter((name) => name.endsWith(`.${stage}`))
    .flatMap((name) => projectAt(asText(readFields(join(placesFolder(home), name))?.folder) ?? '') ?? [])
}

export function markSeen(home: string, project: Project): void {
  unlessMissing(() => renameSync(placeFile(home, project, 'new'), placeFile(home, project, 'seen')))
}
