import { existsSync, rmdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Correction } from '../../core/corrections/correction.ts'
import { UsageError } from '../../core/result.ts'
import {
  checkShared,
  digestOf,
  leadsOutside,
  MAX_LABELS,
  sharedFileText,
} from '../../core/share/shared-correction.ts'
import { plain } from '../../core/text/printable.ts'
import { SECOND } from '../../core/time.ts'
import { runGit } from '../../process/unattended-git.ts'
import { previewStore } from '../../store/corrections-writer.ts'
import { listFolder, removeFile } from '../../store/files.ts'
import type { Project } from '../../store/project.ts'
import {
  MAX_SHARED_FILES,
  MAX_SHARED_KIBIBYTES,
  requireSharedFolder,
  sharedNames,
  writeSharedFile,
} from '../../store/shared-folder.ts'
import { addTold } from '../../store/team-files.ts'
import type { App } from '../app.ts'
import { requireCorrection } from '../corrections/change.ts'
import { learnedFrom } from './learned-from.ts'
import { authorsId, listShared } from './list.ts'
import { repositoryKey } from './team.ts'

export type PlannedShare = {
  /** Of the user's correction. */
  id: string
  file: string
  /** Exactly what the file will hold. */
  text: string
  digest: string
  /** The file is there already. */
  replaces: boolean
}

/** `words` is the part of the quote to share, in place of all of it. */
export type ShareRequest = { id: string; words?: string }

/** What `writeShares` would put into the project's repository. Changes nothing. */
export async function previewShares(
  app: App,
  project: Project,
  requests: readonly ShareRequest[],
): Promise<PlannedShare[]> {
  const folder = requireSharedFolder(app, project.folder)
  const store = previewStore(app.dataDir)
  const author = await authorName(app, dirname(folder))
  const planned = requests.map(({ id, words }): PlannedShare => {
    const correction = requireCorrection(store, id)
    if (store.quarantined.some((each) => each.id === id) || !/^[\w-]+$/.test(id))
      throw new Error(`${plain(id)} is a record that otw never quotes, so it cannot be shared`)
    const shared = checkShared({ author, ...wordsOf(correction, words), ...learnedFrom(app, folder, id) })
    if (!shared.ok) throw new Error(`cannot share ${id}: it ${shared.reason}`)
    const [file, text] = [join(folder, `${id}.json`), sharedFileText(shared.value)]
    if (Buffer.byteLength(text) > MAX_SHARED_KIBIBYTES * 1024)
      throw new Error(`cannot share ${id}: its file would be larger than ${MAX_SHARED_KIBIBYTES} KiB`)
    return { id, file, text, digest: digestOf(shared.value), replaces: existsSync(file) }
  })
  if (sharedNames(folder).length + planned.filter(({ replaces }) => !replaces).length > MAX_SHARED_FILES)
    throw new Error(`a repository can share at most ${MAX_SHARED_FILES} corrections; unshare some first`)
  return planned
}

/** Call it only after the user approves. It commits nothing. */
export function writeShares(app: App, planned: readonly PlannedShare[]): void {
  for (const { file, text, digest } of planned) {
    writeSharedFile(file, text)
    // So that the author gets no notice about this file, even after editing or forgetting the correction.
    addTold(app.dataDir, repositoryKey(dirname(file)), { digests: [digest] })
  }
}

function wordsOf(correction: Correction, words: string | undefined): Partial<Correction> {
  const { quote, point, kind, standing, cues = [], commands, paths } = correction
  const span = words?.trim() ?? quote
  if (span === '' || !quote.normalize().includes(span.normalize()))
    throw new UsageError(`the words to share must be an exact part of the quote of ${correction.id}`)
  // Labels retell the whole message, and so could give away what was left out.
  const isTold = (label: string): boolean =>
    span === quote || span.toLowerCase().includes(label.toLowerCase())
  const told = (labels: string[]): string[] => labels.filter(isTold).slice(0, MAX_LABELS)
  return {
    quote: span,
    point,
    kind,
    standing,
    cues: told(cues),
    commands: told(commands),
    paths: told(paths.filter((path) => !leadsOutside(path))),
  }
}

async function authorName({ env }: App, cwd: string): Promise<string | undefined> {
  const call = { cwd, env, timeoutMs: 5 * SECOND }
  return env.GIT_AUTHOR_NAME || runGit(['config', 'user.name'], call).catch(() => undefined)
}

export type Unshared = { id: string; file: string; quote?: string }

/** The files that `removeShares` would delete, by the id of the user's correction or the one that `accept` shows. */
export function previewUnshare(app: App, project: Project, ids: readonly string[]): Unshared[] {
  const folder = requireSharedFolder(app, project.folder)
  const { shares } = listShared(app, project)
  return [...new Set(ids)].map((id) => {
    const share = shares.find((each) => each.id === id || authorsId(each.file) === id)
    if (share) return { id, file: share.file, quote: share.quote }
    if (sharedNames(folder).includes(`${id}.json`)) return { id, file: join(folder, `${id}.json`) }
    throw new Error(`nothing in ${folder} has the id "${plain(id, 60)}"`)
  })
}

export function removeShares(unshared: readonly Unshared[]): void {
  for (const { file } of unshared) removeFile(file)
  const folder = unshared[0] && dirname(unshared[0].file)
  if (folder && listFolder(folder).length === 0) rmdirSync(folder)
}
