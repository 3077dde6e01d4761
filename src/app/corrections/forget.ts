import { existsSync, lstatSync } from 'node:fs'
import { type Correction, readCorrection } from '../../core/corrections/correction.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { type Forgetting, forgettingOf, mentionedInJson } from '../../core/corrections/forgetting.ts'
import type { Feedback } from '../../core/improve/feedback.ts'
import { correctionsFile, readStore, type Store } from '../../store/corrections-file.ts'
import { rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { eraseEverything, eraseMentions, foreignEntries } from '../../store/erase.ts'
import { readFeedbackEntries } from '../../store/feedback-file.ts'
import { addForgotten } from '../../store/forgotten.ts'
import { forgetInGuardLog } from '../../store/guard-log.ts'
import { withStoreLock } from '../../store/lock.ts'
import { queuedNames, readQueued } from '../../store/queue.ts'
import { eraseVerdicts } from '../../store/verdict-cache.ts'
import type { App } from '../app.ts'
import { forgetImprovements } from '../improve/forget.ts'
import type { Project } from '../projects.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { forgetRequiredChecks } from '../review/required-checks.ts'
import { requireCorrection } from './find.ts'
import { type Sibling, siblingFolders } from './list.ts'

export type ForgetScope = { ids: string[] } | { project: Project } | { all: true }

export type Forgotten = {
  corrections: Correction[]
  /** Messages that still waited for the judge, and go too. */
  queued: number
  /** Entries of feedback that go too. */
  feedback: number
  /** The ids of corrections that stay although they hold the same words. */
  sameWords: string[]
  /** Paths in the data folder that are not ours to delete. */
  untouched: string[]
  /** What stays in other folders of the repository when one project goes. */
  siblings: Sibling[]
}

/** What `forget` would remove. Changes nothing. */
export function previewForget(app: App, scope: ForgetScope): Forgotten {
  const file = correctionsFile(app.home)
  if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(
      `${file} is a link or not a regular file, and forget deletes nothing outside the data folder`,
    )
  }
  const store = readStore(app.home)
  const feedback = readFeedbackEntries(app.home)
  const corrections = chosen(store, feedback, scope)
  const forgetting = 'ids' in scope ? forgettingOf(corrections) : undefined
  const stays = ({ id, quote }: Correction): boolean =>
    forgetting?.mentions(quote) === true && !forgetting.ids.has(id)
  const goes = (name: string): boolean =>
    'all' in scope || ('project' in scope && readQueued(app.home, name)?.project.key === scope.project.key)
  return {
    corrections,
    queued: queuedNames(app.home).filter(goes).length,
    feedback: feedback.filter(({ preview, project }) =>
      forgetting
        ? forgetting.mentions(preview)
        : 'all' in scope || ('project' in scope && project === scope.project.key),
    ).length,
    sameWords: everyRecord(store)
      .filter(stays)
      .map(({ id }) => id),
    untouched: foreignEntries(app.home),
    siblings: 'project' in scope ? siblingFolders(app, scope.project, store.corrections) : [],
  }
}

/** Removes corrections, and their words from everything else in the data folder. */
export async function forget(app: App, scope: ForgetScope): Promise<Forgotten> {
  if (!existsSync(app.home)) return previewForget(app, scope)
  const forgotten = await withStoreLock(app.home, () => {
    const preview = previewForget(app, scope)
    const forgetting = forgettingOf(preview.corrections, 'project' in scope ? scope.project.key : undefined)
    if ('all' in scope) {
      // Learned rules are in the settings, which stay.
      forgetImprovements(app.home, forgetting)
      eraseEverything(app.home)
    } else {
      // The records go last, so that a forget which is cut short can simply be run again.
      rewriteStore(app.home, (store) => {
        eraseTraces(app, store, preview.corrections, forgetting)
        for (const id of forgetting.ids) store.remove(id)
      })
    }
    return preview
  })
  await refreshIndex(app)
  return forgotten
}

/** Clears the words of `corrections` from all but their own records. The caller holds the lock. */
export function eraseTraces(
  { home, now }: App,
  store: StoreEditor,
  corrections: readonly Correction[],
  forgetting: Forgetting,
): void {
  addForgotten(
    home,
    corrections.map(({ quote }) => fingerprint(quote)),
  )
  eraseMentions(home, forgetting, now())
  for (const forgetIn of [forgetImprovements, eraseVerdicts, forgetInGuardLog, forgetRequiredChecks])
    forgetIn(home, forgetting)
  // A correction's request is the message before it, and that may be the forgotten one.
  for (const { id, about } of everyRecord(store))
    if (forgetting.mentions(about)) store.update(id, { about: '' })
  store.removeUnreadable((line) => mentionedInJson(forgetting, line))
}

function chosen(store: Store, feedback: readonly Feedback[], scope: ForgetScope): Correction[] {
  // Feedback that never became a correction is forgotten as if it were one.
  const named = (id: string): Correction => {
    const entry = feedback.find((each) => each.id === id)
    return (
      (entry && readCorrection({ id, at: entry.at, quote: entry.preview })) ?? requireCorrection(store, id)
    )
  }
  if ('ids' in scope) return [...new Set(scope.ids)].map(named)
  return everyRecord(store).filter(({ project }) => 'all' in scope || project === scope.project.key)
}

const everyRecord = ({ corrections, quarantined }: Store): Correction[] => [...corrections, ...quarantined]
