import { existsSync } from 'node:fs'
import {
  type Correction,
  isUnlabelled,
  type Place,
  readCorrection,
} from '../../core/corrections/correction.ts'
import { comparable, fingerprint } from '../../core/corrections/fingerprint.ts'
import {
  type CorrectionRow,
  checkCorrectionRow,
  isStoredRow,
  type NumberedRow,
} from '../../core/corrections/import-rows.ts'
import { movedTo } from '../../core/corrections/place.ts'
import { isMachineMade, PROJECT_KEY } from '../../core/corrections/quotable.ts'
import { withMaskedTexts, writtenCorrection } from '../../core/corrections/written.ts'
import { isFeedbackRow } from '../../core/improve/feedback.ts'
import { asText } from '../../core/json.ts'
import { messageOf } from '../../core/result.ts'
import { shortId } from '../../core/text/short-id.ts'
import { readMessageOfAnyHost } from '../../hosts/registry.ts'
import type { StoreEditor } from '../../store/corrections-writer.ts'
import { readForgotten } from '../../store/forgotten.ts'
import { projectAt } from '../../store/project.ts'
import { isSameRemote } from '../../store/remote.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import { importFeedback } from '../improve/import-feedback.ts'
import { isIgnored, type Project } from '../projects.ts'
import { changeCorrections } from './change.ts'
import { checkoutFinder } from './find-checkout.ts'

export type Imported = {
  added: number
  duplicates: number
  /** Rows that were skipped because the user has had their words forgotten. */
  forgotten: number
  /** Of the added, those whose repository was not found here. They attach at the first session in it. */
  unplaced: number
  rejected: { line: number; reason: string }[]
  /** Present if the file held rows of feedback. */
  feedback?: { added: number; duplicates: number }
}

/** With `global: false`, a row that holds in all projects is taken for its own project only. */
export type ImportOptions = { includeForgotten?: boolean; global?: boolean }

/** How many rows would hold in all of the user's projects. */
export function countGlobalRows(rows: Iterable<NumberedRow>): number {
  let count = 0
  for (const { row } of rows) if (row.ok && row.value.global === true) count++
  return count
}

/** Takes every good row and names every bad one. Running it again adds nothing twice. */
export async function importRows(
  app: App,
  rows: () => Iterable<NumberedRow>,
  project: Project,
  options: ImportOptions = {},
): Promise<Imported> {
  let feedbackRows: NumberedRow[] = []
  const forgotten = options.includeForgotten ? new Set<string>() : readForgotten(app.dataDir)
  const isForgotten = (words: string): boolean => forgotten.size > 0 && forgotten.has(fingerprint(words))
  const imported = await changeCorrections(app, (store) => {
    const counts: Imported = { added: 0, duplicates: 0, forgotten: 0, unplaced: 0, rejected: [] }
    const take = rowTaker(app, store, project, counts, isForgotten)
    feedbackRows = []
    for (const { line, row } of rows()) {
      if (row.ok && isFeedbackRow(row.value)) {
        if (isForgotten(asText(row.value.message_preview) ?? '')) counts.forgotten++
        else feedbackRows.push({ line, row })
        continue
      }
      const checked = row.ok ? checkCorrectionRow(row.value) : row
      try {
        if (!checked.ok) throw new Error(checked.reason)
        take(options.global === false ? { ...checked.value, global: false } : checked.value)
      } catch (cause) {
        counts.rejected.push({ line, reason: messageOf(cause) })
      }
    }
    return counts
  })
  if (feedbackRows.length === 0) return imported
  const { rejected, ...feedback } = await importFeedback(app, feedbackRows, project)
  return {
    ...imported,
    feedback,
    rejected: [...imported.rejected, ...rejected].sort((a, b) => a.line - b.line),
  }
}

/** The sets below hold hashes in place of texts, so that a whole store fits a small heap. */
const digest = (text: string): string => shortId(text) + shortId(`${text.length}${text}`)

/** Keys for finding duplicates: `atOnce` matches the same project, time and words, and `ever` any time. */
function keysOf({ project, at, quote }: Correction): { words: string; atOnce: string; ever: string } {
  const words = digest(comparable(quote))
  return { words, atOnce: digest(`${project} ${at} ${words}`), ever: digest(`${project} ${words}`) }
}

function rowTaker(
  app: App,
  store: StoreEditor,
  project: Project,
  imported: Imported,
  isForgotten: (words: string) => boolean,
): (row: CorrectionRow) => void {
  const wordsById = new Map<string, string>()
  const stored = new Set<string>()
  const importedBefore = new Set<string>()
  const folders = new Set<string>()
  for (const { record } of store.lines()) {
    if (!record) continue
    const { id, src, folder, unplaced } = record.correction
    const { words, atOnce, ever } = keysOf(record.correction)
    wordsById.set(id, words)
    if (!record.quotable) continue
    stored.add(atOnce).add(ever)
    if (src === 'import') importedBefore.add(ever)
    if (folder && !unplaced) folders.add(folder)
  }
  const placeFor = placer(app, [...folders], project)
  const now = app.now()

  return (row) => {
    const given = readCorrection(row)
    const wasStored = isStoredRow(row)
    if (!wasStored && row.quote.trim() !== '' && readMessageOfAnyHost(row.quote).from === 'machine') {
      throw new Error('"quote" is the text of a host or tool, not of a person')
    }
    const quarantined =
      row.quarantined === true || (wasStored && row.v === undefined && isMachineMade(row.quote, row))
    const place: Place = quarantined ? { project: given?.project ?? '' } : placeFor(given)
    if (place.folder && isIgnored(app, place.folder))
      throw new Error(`${place.folder} is listed under "ignore"`)

    const src = asText(row.src) ?? 'import'
    const correction = writtenCorrection(row, { place, at: row.at ?? now, src, wasStored })
    const { words, atOnce, ever } = keysOf(correction)
    // A record of version 0.3 has the id that its content gave it on the machine that it came from.
    const wanted = asText(row.id) ?? (wasStored ? given?.id : undefined) ?? correction.id
    const holder = wordsById.get(wanted)
    const isSameRecord = holder !== undefined && (wasStored || holder === words)
    if (isSameRecord || stored.has(atOnce) || (row.at ? importedBefore : stored).has(ever)) {
      imported.duplicates++
    } else if (isForgotten(correction.quote)) {
      imported.forgotten++
    } else {
      const id = holder === undefined && /^[\w-]{1,64}$/.test(wanted) ? wanted : correction.id
      const origin = quarantined ? undefined : wasStored ? asText(row.origin) : correction.origin
      const unlabelled = (wasStored && isUnlabelled(row)) || undefined
      const { quote, about, cues, commands, paths, ...others } = row
      store.add({ ...correction, id, origin, unlabelled }, withMaskedTexts(others))
      wordsById.set(id, words)
      stored.add(atOnce)
      imported.added++
      if (place.unplaced) imported.unplaced++
    }
  }
}

/** A row that names no project belongs to the current one. */
function placer(
  app: App,
  folders: readonly string[],
  current: Project,
): (given: Correction | undefined) => Place {
  const findCheckout = checkoutFinder(app, current, folders)
  const known = new Map<string, Place>()

  function locate({ project, folder, repository, remote, subfolder }: Correction): Place {
    const named = folder ? projectAt(folder) : undefined
    const here = named && existsSync(named.folder) ? placeOf(named, app.userHome) : undefined
    if (here && (!remote || isSameRemote(remote, here.remote, app.userHome))) return movedTo(here)
    const checkout = findCheckout({ remote, subfolder })
    if (checkout) return movedTo(checkout)
    const key = PROJECT_KEY.test(project) ? project : named?.key
    if (!key || key === current.key) return movedTo(placeOf(current, app.userHome))
    return { project: key, folder, repository, remote, subfolder, unplaced: remote ? true : undefined }
  }

  return (given) => {
    if (!given) return placeOf(current, app.userHome)
    const key = [given.project, given.folder, given.remote].join('\n')
    const place = known.get(key) ?? locate(given)
    known.set(key, place)
    return place
  }
}

export { openImportFile } from '../../store/import-file.ts'
