import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { CORRECTION_KINDS } from '../../core/review/finding.ts'
import type { FinishedTurn } from '../../core/review/finished-turn.ts'
import type { Review } from '../../core/review/review-turn.ts'
import { itemsToShow, renderSendBack } from '../../core/review/send-back.ts'
import { mainLanguageOf } from '../../core/review/sentences.ts'
import { correctionsFile } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import { lookUpCorrections, type Wanted } from '../recall/look-up.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'
import { readProjectChecklist } from './project-checklist.ts'

/** Quotes that a required check or a checklist item came from, and quotes about each kind of mistake. */
const MAX_SOURCE_QUOTES = 6
const MAX_QUOTES_OF_A_KIND = 2

/** The send-back's text: the findings, the user's own words, and the checklist items that bear on them. */
export function composeSendBack(app: App, hook: HookContext, turn: FinishedTurn, review: Review): string {
  const checklist = hook.folder ? readProjectChecklist(hook.folder, hook.host) : undefined
  const options = {
    language: mainLanguageOf(turn.message || (turn.request ?? '')),
    checklist: checklist && { file: basename(checklist.path), items: checklist.items },
    wholeChecklist: app.settings.review.mode === 'always',
    quoteLength: app.settings.quoteLength,
  }
  const corrections = quotesFor(app, hook, review, itemsToShow(review, options))
  const { text, shown } = renderSendBack(review, { ...options, corrections })
  recordActivity(app, hook, { kind: 'sent-back', findings: review.findings.map(({ id }) => id) })
  if (shown.length > 0) recordActivity(app, hook, { kind: 'shown', ids: shown, where: 'review' })
  return text
}

/** The review stands without quotes, and the other hooks report a store that cannot be read. */
export function findCorrections(app: App, { project }: HookContext, wanted: Wanted): Correction[] {
  if (!project || !existsSync(correctionsFile(app.dataDir))) return []
  try {
    return lookUpCorrections(app, project, wanted)
  } catch {
    return []
  }
}

function quotesFor(
  app: App,
  hook: HookContext,
  { findings }: Review,
  items: readonly ChecklistItem[],
): Correction[] {
  const sources = [...findings.flatMap(({ required }) => required ?? []), ...items]
  const ids = sources.flatMap(({ corrections }) => corrections).slice(0, 200)
  const kinds = [...new Set(findings.flatMap(({ id }) => CORRECTION_KINDS[id] ?? []))]
  const found = findCorrections(app, hook, { ids, kinds, most: 50 })
  const ofSources = found
    .filter(({ id }) => ids.includes(id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  const ofKinds = kinds.flatMap((kind) =>
    found.filter((each) => each.kind === kind && !ids.includes(each.id)).slice(0, MAX_QUOTES_OF_A_KIND),
  )
  return [...ofSources.slice(0, MAX_SOURCE_QUOTES), ...ofKinds]
}
