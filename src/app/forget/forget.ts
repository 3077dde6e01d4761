import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Correction, readCorrection } from '../../core/corrections/correction.ts'
import { comparable, fingerprint } from '../../core/corrections/fingerprint.ts'
import { type Forgetting, forgettingOf } from '../../core/corrections/forgetting.ts'
import { head } from '../../core/text/clip.ts'
import { counted } from '../../core/text/plural.ts'
import { correctionsFile } from '../../store/corrections-file.ts'
import { previewStore, rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { dataEntries, dataFile, type FileWithWords } from '../../store/data-files.ts'
import { readFeedbackEntries } from '../../store/feedback-file.ts'
import { listFolder, removeFile, removeTree, unlessMissing } from '../../store/files.ts'
import { addForgotten } from '../../store/forgotten.ts'
import { withStoreLock } from '../../store/lock.ts'
import { placesOf } from '../../store/places.ts'
import { keysOfProject, type Project, projectAt } from '../../store/project.ts'
import { queuedNames, queueFolder } from '../../store/queue.ts'
import { readRequiredChecks } from '../../store/required-checks.ts'
import { sessionNames } from '../../store/sessions.ts'
import { leftoversIn } from '../../store/upkeep.ts'
import { replaceFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import { requireCorrection } from '../corrections/change.ts'
import { type Sibling, siblingFolders } from '../corrections/list.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'
import { syncSoon } from '../sync/due.ts'
import { type Eraser, type Erasure, erasureOf } from './erasure.ts'
import { inFeedback, inImprovements, inLearnedRules, inRequiredChecks } from './in-learned.ts'
import {
  eraseSessions,
  inGuardLog,
  inNotices,
  inOldLog,
  inQueue,
  inSendBacks,
  inSessions,
  inVerdicts,
} from './in-state.ts'
import { allInSyncLedger, inSyncGit, inSyncLedger, inTeamCache } from './in-sync.ts'

/** With sync, `all` means this machine unless it is `everywhere`. The other scopes always reach every machine. */
export type ForgetScope = { ids: string[] } | { project: Project } | { all: true; everywhere?: boolean }

export type Forgotten = {
  corrections: Correction[]
  /** Messages that still waited for the judge, and go too. */
  queued: number
  /** Entries of feedback that go too. */
  feedback: number
  /** All else that changes, a line each. */
  changes: string[]
  /** The ids of corrections that stay although they hold the same words. */
  sameWords: string[]
  /** Paths in the data folder that are not ours to delete. */
  untouched: string[]
  /** What stays in other folders of the repository when one project goes. */
  siblings: Sibling[]
}

/** The compiler asks for an eraser for each file that can hold words. The store itself is edited below, and `guard.json` with `config.json`. */
const ERASERS: Record<Exclude<FileWithWords, 'corrections.jsonl' | 'guard.json'>, Eraser> = {
  queue: inQueue,
  'feedback.jsonl': inFeedback,
  'improvements.json': inImprovements,
  'config.json': inLearnedRules,
  'required-checks.json': inRequiredChecks,
  sessions: inSessions,
  notices: inNotices,
  'guard-log.jsonl': inGuardLog,
  'send-backs.jsonl': inSendBacks,
  'verdicts.jsonl': inVerdicts,
  'log.jsonl': inOldLog,
  'sync-ledger.json': inSyncLedger,
  'sync-git': inSyncGit,
  'team-cache': inTeamCache,
}

/** The start of a quote by which its copies in the store are found without parsing every line. */
const SEARCHED_LENGTH = 40

/** What `forget` would change. Changes nothing. */
export function previewForget(app: App, scope: ForgetScope): Forgotten {
  return plan(app, previewStore(app.dataDir), scope).forgotten
}

/** Removes corrections, and the copies of their messages from everything else in the data folder. */
export async function forget(app: App, scope: ForgetScope): Promise<Forgotten> {
  if (!existsSync(app.dataDir)) return previewForget(app, scope)
  // The records go last, so that a forget which is cut short can simply be run again.
  const forgotten = await withStoreLock(app, () => {
    const { forgotten, erasures } = rewriteStore(app.dataDir, (store) => {
      const planned = plan(app, store, scope)
      for (const { apply, isLast } of planned.erasures) if (!isLast) apply()
      return planned
    })
    for (const { apply, isLast } of erasures) if (isLast) apply()
    return forgotten
  })
  refreshIndexSoon(app)
  syncSoon(app)
  return forgotten
}

/** Forgets here what another machine has forgotten. The caller holds the lock and updates the sync ledger. */
export function forgetLocked(app: App, store: StoreEditor, ids: ReadonlySet<string>): void {
  const corrections = store.corrections.filter(({ id }) => ids.has(id))
  for (const { apply, isLast } of erasuresFor(app, store, corrections, forgettingOf(corrections)))
    if (!isLast) apply()
  for (const id of ids) store.remove(id)
}

/** Clears the copies of a message whose record is about to get other words. The caller holds the lock. */
export function eraseCopies(app: App, store: StoreEditor, correction: Correction): void {
  const forgetting = { ...forgettingOf([correction]), ids: new Set<string>() }
  const notices = inNotices(app, forgettingOf([correction]))
  for (const { apply } of [...erasuresFor(app, store, [correction], forgetting), ...notices]) apply()
}

function plan(
  app: App,
  store: StoreEditor,
  scope: ForgetScope,
): { forgotten: Forgotten; erasures: Erasure[] } {
  const project = 'project' in scope ? scope.project : undefined
  const corrections =
    'ids' in scope ? [...new Set(scope.ids)].map((id) => named(app, store, id)) : recordsOf(store, project)
  const forgetting = forgettingOf(
    'all' in scope ? corrections.map((each) => ({ ...each, quote: '' })) : corrections,
    project?.key,
  )
  const erasures =
    'all' in scope
      ? [...allInSyncLedger(app, scope.everywhere === true), ...erasuresForAll(app, store, forgetting)]
      : erasuresFor(app, store, corrections, forgetting)
  if (project) erasures.push(...erasureOf(placesOf(app.dataDir, project), '', removeFile))
  if (!('all' in scope)) erasures.push(...erasureOf([...forgetting.ids], '', store.remove))
  const total = (name: 'queued' | 'feedback'): number =>
    erasures.reduce((sum, { counts }) => sum + (counts?.[name] ?? 0), 0)
  const forgotten: Forgotten = {
    corrections,
    queued: total('queued'),
    feedback: total('feedback'),
    changes: erasures.flatMap(({ what, counts }) => (what && !counts ? what : [])),
    sameWords: 'ids' in scope ? sameWordsAs(store, corrections) : [],
    untouched: dataEntries(app.dataDir).flatMap(({ path, file, isLink }) =>
      !file || (isLink && file.kind !== 'user' && file.words) ? path : [],
    ),
    siblings: project ? siblingFolders(app, project, store.corrections) : [],
  }
  return { forgotten, erasures }
}

function erasuresFor(
  app: App,
  store: StoreEditor,
  corrections: readonly Correction[],
  forgetting: Forgetting,
): Erasure[] {
  const lines = store.linesHolding(corrections.flatMap(({ id, quote }) => [id, searchedPart(quote)]))
  const torn = lines.filter(({ record, bytes }) => !record && forgetting.isInTornLine(bytes.toString()))
  // A correction's request is the message before it, and that may be the forgotten one.
  const following = lines
    .flatMap(({ record }) => record?.correction ?? [])
    .filter(
      ({ id, about, project, sessionId }) =>
        !forgetting.ids.has(id) && forgetting.isCopy(about, { project, session: sessionId }),
    )
    .map(({ id }) => id)
  return [
    {
      what: '',
      apply: () =>
        addForgotten(
          app.dataDir,
          corrections.map(({ quote }) => fingerprint(quote)),
        ),
    },
    ...erasureOf(leftovers(app), '', removeFile),
    ...Object.values(ERASERS).flatMap((eraser) => eraser(app, forgetting)),
    ...erasureOf(following, `${following.join(', ')} will lose the request that came before`, (id) =>
      store.update(id, { about: '' }),
    ),
    ...erasureOf(torn, `${counted(torn.length, 'unreadable line')} of the store will go`, store.removeLine),
  ]
}

/** A link is removed, never followed, unless it is one of the user's own files: that one is emptied. */
function erasuresForAll(app: App, store: StoreEditor, forgetting: Forgetting): Erasure[] {
  const { dataDir } = app
  const going = dataEntries(dataDir).filter(({ file }) => file && !file.kept)
  if (
    going.some(({ path, isLink }) => isLink && path === correctionsFile(dataDir)) &&
    store.corrections.length === 0 &&
    [...store.lines()].length > 0
  )
    throw new Error(
      `${correctionsFile(dataDir)} is a link to a file that holds no correction, so forget leaves it alone; remove the link`,
    )
  const counts = { queued: queuedNames(dataDir).length, feedback: readFeedbackEntries(dataDir).length }
  function apply(): void {
    for (const path of leftovers(app)) removeFile(path)
    for (const { name, path, file, isLink } of going) {
      if (name === 'sessions') eraseSessions(dataDir)
      else if (isLink && file?.kind === 'user')
        replaceFile(path, name.endsWith('.json') ? '{}\n' : '', { flush: true })
      else removeTree(path)
    }
  }
  const checks = readRequiredChecks(dataDir).map(({ id }) => ({
    what: `required check ${id} will go`,
    apply() {},
  }))
  const rest = { what: 'proposals, sessions, logs and caches will go', apply() {} }
  return [...inLearnedRules(app, forgetting), ...checks, rest, { what: '', counts, apply }]
}

/** Only the holder of the lock writes the store, so any temporary file of it is a leftover, also beside a link's target. */
function leftovers({ dataDir, now }: App): string[] {
  const target = unlessMissing(() => realpathSync(correctionsFile(dataDir))) ?? correctionsFile(dataDir)
  const ofStore = listFolder(dirname(target)).filter(
    (name) => name.startsWith(`${basename(target)}.`) && /\.\d+(?:-\w+)?\.tmp$/.test(name),
  )
  const sessions = sessionNames(dataDir).map((name) => join(dataFile(dataDir, 'sessions'), name))
  const folders = [dataDir, queueFolder(dataDir), dataFile(dataDir, 'notices'), ...sessions]
  return [
    ...ofStore.map((name) => join(dirname(target), name)),
    ...folders.flatMap((folder) => leftoversIn(folder, now())),
  ]
}

/** Feedback that never became a correction is forgotten as if it were one. */
function named({ dataDir }: App, store: StoreEditor, id: string): Correction {
  const entry = readFeedbackEntries(dataDir).find((each) => each.id === id)
  const project = entry?.project && (projectAt(entry.project)?.key ?? entry.project)
  return (
    (entry && readCorrection({ id, at: entry.at, quote: entry.preview, project, src: 'feedback' })) ??
    requireCorrection(store, id)
  )
}

function recordsOf(store: StoreEditor, project: Project | undefined): Correction[] {
  const records = [...store.corrections, ...store.quarantined]
  const keys = project && keysOfProject(project)
  return keys ? records.filter((each) => keys.includes(each.project)) : records
}

function sameWordsAs(store: StoreEditor, corrections: readonly Correction[]): string[] {
  const words = new Set(corrections.map(({ quote }) => comparable(quote)))
  return store
    .linesHolding(corrections.map(({ quote }) => searchedPart(quote)))
    .flatMap(({ record }) => record?.correction ?? [])
    .filter(({ id, quote }) => !corrections.some((each) => each.id === id) && words.has(comparable(quote)))
    .map(({ id }) => id)
}

/** The start of a quote, up to the first line break, gap or mask. From there on a copy may differ. */
const searchedPart = (quote: string): string =>
  head(quote.trim().split(/\n| ?\[/, 1)[0] || quote, SEARCHED_LENGTH)
