import { basename, join } from 'node:path'
import type { Correction } from '../../core/corrections/correction.ts'
import { comparable } from '../../core/corrections/fingerprint.ts'
import { describeEnforced } from '../../core/share/enforced.ts'
import { checkShared, digestOf, type SharedCorrection } from '../../core/share/shared-correction.ts'
import { plain } from '../../core/text/printable.ts'
import { previewStore } from '../../store/corrections-writer.ts'
import type { Project } from '../../store/project.ts'
import {
  findSharedFolder,
  MAX_SHARED_FILES,
  readSharedFiles,
  sharedNames,
} from '../../store/shared-folder.ts'
import { type Decision, readDecisions } from '../../store/team-files.ts'
import type { App } from '../app.ts'
import { scopeOf } from '../scope.ts'
import { learnedFrom } from './learned-from.ts'
import { repositoryKey, shortDigest } from './team.ts'

export type ListedShare = SharedCorrection & {
  /** Derived from the content, so that an id can only accept the content that was shown with it. */
  id: string
  digest: string
  file: string
  /** `own`: it holds nothing but what the user has in force here already. */
  state: Decision | 'waiting' | 'own'
  /** Its rules and checks, a line each. */
  enforces: string[]
}

export type SharedListing = {
  shares: ListedShare[]
  /** Files that are passed over, each with the cause. */
  problems: string[]
}

/** The id that a shared correction has in its author's store. */
export const authorsId = (file: string): string => basename(file, '.json')

/** All that the `.otw` folder of a project's work tree holds. Changes nothing. */
export function listShared(app: App, project: Project): SharedListing {
  const folder = findSharedFolder(app, project.folder)
  if (!folder) return { shares: [], problems: [] }
  const files = readSharedFiles(folder)
  const decisions = readDecisions(app.dataDir, repositoryKey(folder))
  const own = ownAmong(
    app,
    project,
    files.map(({ path }) => authorsId(path)),
  )
  const listing: SharedListing = { shares: [], problems: [] }
  for (const { path, shared } of files) {
    if (!shared.ok) {
      listing.problems.push(`${plain(path)} ${shared.reason}`)
      continue
    }
    const digest = digestOf(shared.value)
    const source = own.get(authorsId(path))
    const isOwn = source !== undefined && addsNothing(app, folder, shared.value, source)
    listing.shares.push({
      id: shortDigest(digest),
      state: decisions[digest] ?? (isOwn ? 'own' : 'waiting'),
      ...shared.value,
      enforces: describeEnforced(shared.value),
      file: path,
      digest,
    })
  }
  if (sharedNames(folder).length > MAX_SHARED_FILES)
    listing.problems.push(`${folder} holds more than ${MAX_SHARED_FILES} files, and the rest are not read`)
  return listing
}

/** The ids of the user's corrections that have a file in this project's `.otw`. It reads none of those files. */
export function sharedIds(app: App, project: Project): Set<string> {
  const folder = findSharedFolder(app, project.folder)
  return new Set(folder ? ownAmong(app, project, sharedNames(folder).map(authorsId)).keys() : [])
}

/** The files that share these corrections, in their own repositories and in the one around `here`. */
export function filesSharing(app: App, corrections: readonly Correction[], here: string): string[] {
  const ids = new Set(corrections.map(({ id }) => id))
  const folders = new Set([here, ...corrections.flatMap(({ folder }) => folder ?? [])])
  const sharedFolders = new Set([...folders].flatMap((folder) => findSharedFolder(app, folder) ?? []))
  return [...sharedFolders].flatMap((folder) =>
    sharedNames(folder).flatMap((name) => (ids.has(authorsId(name)) ? join(folder, name) : [])),
  )
}

/** The user's corrections with these ids that a session in `project` is given. */
function ownAmong(app: App, project: Project, ids: readonly string[]): Map<string, Correction> {
  const { holds } = scopeOf(app, project, 'repository')
  const corrections = previewStore(app.dataDir)
    .linesHolding(ids)
    .flatMap(({ record }) => (record?.quotable ? record.correction : []))
    .filter((correction) => ids.includes(correction.id) && (correction.global || holds(correction)))
  return new Map(corrections.map((correction) => [correction.id, correction]))
}

/** Whether a file holds only what its author has in force already. Otherwise they too have to accept it. */
function addsNothing(app: App, sharedFolder: string, shared: SharedCorrection, source: Correction): boolean {
  if (!comparable(source.quote).includes(comparable(shared.quote))) return false
  const mine = checkShared({ quote: shared.quote, ...learnedFrom(app, sharedFolder, source.id) })
  const inForce = mine.ok ? describeEnforced(mine.value) : []
  return describeEnforced(shared).every((line) => inForce.includes(line))
}
