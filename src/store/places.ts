import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { listFolder, readFields, unlessMissing } from './files.ts'
import { isWithin, type Project, projectAt } from './project.ts'
import { replaceFile } from './write-file.ts'

/*
 * A file for each folder in which a session has started. Old records hold only a hash of their folder
 * and imported ones another machine's path, so both wait for a visit to tell where they belong.
 */

type Stage = 'new' | 'seen' | 'moved'

export const placesFolder = (dataDir: string): string => dataFile(dataDir, 'places')

const placeFile = (dataDir: string, { key }: Project, stage: Stage): string =>
  join(placesFolder(dataDir), `${key.slice(-32)}.${stage}`)

/** True if the worker has yet to look at this folder. */
export function noteVisit(dataDir: string, project: Project): boolean {
  if (existsSync(placeFile(dataDir, project, 'seen'))) return false
  replaceFile(
    placeFile(dataDir, project, 'new'),
    JSON.stringify({ project: project.key, folder: project.folder }),
  )
  return true
}

export function visitedProjects(dataDir: string, stage: Stage): Project[] {
  return listFolder(placesFolder(dataDir))
    .filter((name) => name.endsWith(`.${stage}`))
    .flatMap((name) => projectAt(asText(readFields(join(placesFolder(dataDir), name))?.folder) ?? '') ?? [])
}

export function markSeen(dataDir: string, project: Project): void {
  unlessMissing(() => renameSync(placeFile(dataDir, project, 'new'), placeFile(dataDir, project, 'seen')))
}

/** The files that name this folder. */
export function placesOf(dataDir: string, project: Project): string[] {
  return (['new', 'seen'] as const)
    .map((stage) => placeFile(dataDir, project, stage))
    .filter((file) => existsSync(file))
}

/** The hosts' history goes on naming the old folder. */
export function noteMove(dataDir: string, from: Project, to: Project): void {
  replaceFile(
    placeFile(dataDir, from, 'moved'),
    JSON.stringify({ project: to.key, folder: to.folder, from: from.folder }),
  )
}

/** Returns a function that gives a folder's present name. One that exists again has not moved. */
export function readMoves(dataDir: string): (folder: string) => string {
  const moves = listFolder(placesFolder(dataDir))
    .filter((name) => name.endsWith('.moved'))
    .map((name) => readFields(join(placesFolder(dataDir), name)))
    .flatMap((fields) =>
      asText(fields?.from) && asText(fields?.folder) ? [fields as { from: string; folder: string }] : [],
    )

  function follow(folder: string, untried: typeof moves): string {
    const move = untried.find(({ from }) => isWithin(folder, from))
    if (!move || existsSync(folder)) return folder
    return follow(
      join(move.folder, folder.slice(move.from.length)),
      untried.filter((other) => other !== move),
    )
  }
  return (folder) => follow(folder, moves)
}
