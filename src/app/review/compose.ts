import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Correction } from '../../core/corrections/correction.ts'
import { CORRECTION_KINDS } from '../../core/review/finding.ts'
import type { FinishedTurn, Review } from '../../core/review/review-turn.ts'
import { renderSendBack } from '../../core/review/send-back.ts'
import { mainLanguageOf } from '../../core/review/sentences.ts'
import { correctionsFile } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import { recordActivity, type Visit } from '../session/hook-context.ts'
import { type ProjectChecklist, readProjectChecklist } from './project-checklist.ts'

const MAX_TIED_QUOTES = 6
const MAX_OTHER_QUOTES = 2

/** The send-back's text: the evidence, the project's checklist and the user's own words. */
export async function composeSendBack(
  app: App,
  visit: Visit,
  turn: FinishedTurn,
  review: Review,
): Promise<string> {
  const checklist = visit.folder ? readProjectChecklist(visit.folder, visit.host) : undefined
  const { text, shown } = renderSendBack(review, {
    language: mainLanguageOf(turn.message || (turn.request ?? '')),
    checklist: checklist && { file: basename(checklist.path), items: checklist.items },
    // The evidence stands without quotes, and the other hooks report a store that cannot be read.
    corrections: await correctionsFor(app, visit, review, checklist).catch(() => []),
    quoteLength: app.settings.quoteLength,
  })
  recordActivity(app, visit, { kind: 'sent-back', findings: review.findings.map(({ id }) => id) })
  if (shown.length > 0) recordActivity(app, visit, { kind: 'shown', ids: shown, where: 'review' })
  return text
}

async function correctionsFor(
  app: App,
  { project }: Visit,
  { findings }: Review,
  checklist: ProjectChecklist | undefined,
): Promise<Correction[]> {
  if (!project || !existsSync(correctionsFile(app.home))) return []
  const { lookUpCorrections } = await import('../recall/look-up.ts')
  const sources = [...findings.flatMap(({ required }) => required ?? []), ...(checklist?.items ?? [])]
  const ids = sources.flatMap(({ corrections }) => corrections).slice(0, 200)
  const kinds = [...new Set(findings.flatMap(({ id }) => CORRECTION_KINDS[id] ?? []))]
  const found = lookUpCorrections(app, project, { ids, kinds, most: 50 })
  const tied = found
    .filter(({ id }) => ids.includes(id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  const others = found.filter(({ id }) => !ids.includes(id))
  return [...tied.slice(0, MAX_TIED_QUOTES), ...others.slice(0, MAX_OTHER_QUOTES)]
}
