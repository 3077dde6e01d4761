import { quoteOf } from '../../core/capture/exchange-limits.ts'
import { type Correction, idFor } from '../../core/corrections/correction.ts'
import { comparable } from '../../core/corrections/fingerprint.ts'
import { writtenCorrection } from '../../core/corrections/written.ts'
import { groupBy } from '../../core/group-by.ts'
import { changesOfMind } from '../../core/improve/change-of-mind.ts'
import type { Complaint } from '../../core/improve/complaint.ts'
import { type Feedback, previewOf } from '../../core/improve/feedback.ts'
import { mayLast, spelledOut } from '../../core/improve/plain-remedies.ts'
import { linkRepeats, wordingOf } from '../../core/recall/repeats.ts'
import { head } from '../../core/text/clip.ts'
import { MINUTE } from '../../core/time.ts'
import { readStore } from '../../store/corrections-file.ts'
import { readFeedbackEntries } from '../../store/feedback-file.ts'
import { readImprovements } from '../../store/improvements.ts'
import { projectAt } from '../../store/project.ts'
import { queuedNames, readQueued } from '../../store/queue.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { scopeOf } from '../scope.ts'

/** Two parts of one hook put slightly different times on a message. */
const SAME_MOMENT = MINUTE

/** Masking may end a preview differently from the quote of the same message. */
const COMPARED_LENGTH = 150

const openingOf = (text: string): string => head(comparable(head(text, 1000)), COMPARED_LENGTH)

/** The key of the project that an entry names. */
function projectKeyOf({ project }: Feedback): string | undefined {
  return project && (projectAt(project)?.key ?? project)
}

/** The unresolved feedback of a project, newest first. An entry that names no project counts in all. */
function openFeedback(app: App, project: Project): Feedback[] {
  const { keys } = scopeOf(app, project)
  return readFeedbackEntries(app.dataDir)
    .filter((entry) => !entry.resolved && keys.includes(projectKeyOf(entry) ?? project.key))
    .reverse()
}

/** All that waits to be analysed in a project, newest first. */
export function gatherComplaints(app: App, project: Project): Complaint[] {
  const stored = readStore(app.dataDir).corrections.filter(scopeOf(app, project).holds)
  const links = linkRepeats(
    stored.map((each) => ({ ...each, partition: '', wording: wordingOf(each.quote), words: [] })),
  )
  const timesOf = new Map(stored.map(({ id }, index) => [id, links[index]?.times ?? 1]))

  const { reversedBy } = changesOfMind(stored)

  const feedback = openFeedback(app, project)
  const correctionFor = feedback.length > 0 ? correctionFinder(app, project, stored) : undefined
  const fromFeedback = feedback.flatMap((entry): Complaint[] => {
    const correction = correctionFor?.(entry)
    return correction
      ? [{ id: entry.id, correction, isFeedback: true, times: timesOf.get(correction.id) ?? 1 }]
      : []
  })

  const taken = new Set([
    ...readImprovements(app.dataDir).analysed,
    ...fromFeedback.map(({ correction }) => correction.id),
  ])
  const fromStore = stored
    .filter(({ id }) => !taken.has(id))
    .map((correction) => ({
      id: correction.id,
      correction,
      isFeedback: false,
      times: timesOf.get(correction.id) ?? 1,
    }))
    .filter(({ correction, times }) => times > 1 || mayBeCheckable(correction))
  return [...fromFeedback, ...fromStore]
    .filter(({ correction }) => reversedBy(correction.id).length === 0)
    .sort((a, b) => b.correction.at - a.correction.at)
}

function mayBeCheckable(correction: Correction): boolean {
  const { durable, paths, src, cues } = correction
  // A path that the user added by hand only triggers recall. It is no sign that they want a rule.
  const isTiedByJudge = paths.length > 0 && (src !== 'manual' || cues !== undefined)
  return (durable && isTiedByJudge) || (mayLast(correction) && spelledOut(correction).length > 0)
}

/** The stored correction with an entry's words, or else a record for them, which is not stored yet. */
function correctionFinder(
  app: App,
  project: Project,
  stored: readonly Correction[],
): (entry: Feedback) => Correction {
  const byOpening = groupBy(stored, ({ quote }) => openingOf(quote))
  const queued = queuedNames(app.dataDir).flatMap((name) => readQueued(app.dataDir, name) ?? [])
  const place = placeOf(project, app.userHome)

  return ({ at, preview, host }) => {
    const opening = openingOf(preview)
    const distance = (other: { at: number }): number => Math.abs(other.at - at)
    const [twin] = [...(byOpening.get(opening) ?? [])].sort((a, b) => distance(a) - distance(b))
    if (twin) return twin
    // With the id that the worker would give it, a message that still waits for the judge is not stored twice.
    const waiting = queued.find(
      (item) => distance(item) < SAME_MOMENT && openingOf(item.exchange?.reply ?? '') === opening,
    )
    const quote = quoteOf(waiting?.exchange?.reply ?? '') || previewOf(preview)
    const fields = { quote, about: waiting?.exchange?.request }
    const draft = writtenCorrection(fields, { place, at: waiting?.at ?? (at || app.now()), src: 'feedback' })
    return { ...draft, host, id: idFor({ project: place.project, at: waiting?.at ?? at, quote }) }
  }
}
