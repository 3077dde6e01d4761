import { existsSync } from 'node:fs'
import { readMessage } from '../../core/conversation/authorship.ts'
import {
  type Correction,
  isUnlabelled,
  type Place,
  readCorrection,
} from '../../core/corrections/correction.ts'
import { sameWordsAmong } from '../../core/corrections/duplicates.ts'
import { comparable } from '../../core/corrections/fingerprint.ts'
import {
  type CorrectionRow,
  checkCorrectionRow,
  type NumberedRow,
  readRows,
} from '../../core/corrections/import-rows.ts'
import { movedTo } from '../../core/corrections/place.ts'
import { isMachineMade, PROJECT_KEY } from '../../core/corrections/quotable.ts'
import { withMaskedTexts, writtenCorrection } from '../../core/corrections/written.ts'
import { isFeedbackRow } from '../../core/improve/feedback.ts'
import { asText } from '../../core/json.ts'
import { messageOf } from '../../core/result.ts'
import type { StoreEditor } from '../../store/corrections-writer.ts'
import { projectAt } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import { readUserFile, readUserInput } from '../../store/user-file.ts'
import type { App } from '../app.ts'
import { importFeedback } from '../improve/import-feedback.ts'
import { isIgnored, type Project } from '../projects.ts'
import { changeCorrections } from './change.ts'
import { checkoutFinder } from './find-checkout.ts'

const MAX_MEBIBYTES = 64

export type Imported = {
  added: number
  duplicates: number
  /** Of the added, those whose repository was not found here. They attach at the first session in it. */
  unplaced: number
  rejected: { line: number; reason: string }[]
  /** Present if the file held rows of feedback. */
  feedback?: { added: number; duplicates: number }
}

/** Takes every good row and names every bad one. Running it again adds nothing twice. */
export async function importFile(app: App, file: string, project: Project): Promise<Imported> {
  const text = file === '-' ? readUserInput(MAX_MEBIBYTES) : readUserFile(file, MAX_MEBIBYTES)
  if (text === undefined) throw new Error(`${file} does not exist`)
  const rows = readRows(text)
  const isFeedback = ({ row }: NumberedRow): boolean => row.ok && isFeedbackRow(row.value)
  const imported = await importCorrections(
    app,
    rows.filter((row) => !isFeedback(row)),
    project,
  )
  if (!rows.some(isFeedback)) return imported
  const { rejected, ...feedback } = await importFeedback(app, rows.filter(isFeedback), project)
  return {
    ...imported,
    feedback,
    rejected: [...imported.rejected, ...rejected].sort((a, b) => a.line - b.line),
  }
}

function importCorrections(app: App, rows: readonly NumberedRow[], project: Project): Promise<Imported> {
  return changeCorrections(app, (store) => {
    const imported: Imported = { added: 0, duplicates: 0, unplaced: 0, rejected: [] }
    const take = rowTaker(app, store, project, imported)
    for (const { line, row } of rows) {
      const checked = row.ok ? checkCorrectionRow(row.value) : row
      try {
        if (!checked.ok) throw new Error(checked.reason)
        take(checked.value)
      } catch (cause) {
        imported.rejected.push({ line, reason: messageOf(cause) })
      }
    }
    return imported
  })
}

function rowTaker(
  app: App,
  store: StoreEditor,
  project: Project,
  imported: Imported,
): (row: CorrectionRow) => void {
  const quotesById = new Map([...store.corrections, ...store.quarantined].map(({ id, quote }) => [id, quote]))
  const sameWords = sameWordsAmong(store.corrections)
  const taken = new Set<string>()
  const placeFor = placer(app, store, project)
  const now = app.now()

  return (row) => {
    const given = readCorrection(row)
    const isStoredRecord = row.origin !== undefined || row.quarantined === true
    if (!isStoredRecord && row.quote.trim() !== '' && readMessage(row.quote).from === 'machine') {
      throw new Error('"quote" is the text of a host or tool, not of a person')
    }
    const quarantined =
      row.quarantined === true || (isStoredRecord && row.v === undefined && isMachineMade(row.quote, row))
    const place: Place = quarantined ? { project: given?.project ?? '' } : placeFor(given)
    if (place.folder && isIgnored(app, place.folder))
      throw new Error(`${place.folder} is listed under "ignore"`)
    const at = row.at ?? now
    const correction = writtenCorrection(row, { place, at, src: asText(row.src) ?? 'import' })
    const words = comparable(correction.quote)
    const key = `${place.project}\n${row.at ?? ''}\n${words}`
    // A record of version 0.3 has the id that its content gave it on the machine that it came from.
    const wanted = asText(row.id) ?? (isStoredRecord ? given?.id : undefined) ?? correction.id
    const holder = quotesById.get(wanted)
    const isSameRecord = holder !== undefined && (isStoredRecord || comparable(holder) === words)
    const hasTwin = sameWords(place.project, correction.quote).some(
      (twin) => !row.at || twin.at === at || twin.src === 'import',
    )
    if (isSameRecord || hasTwin || taken.has(key)) {
      imported.duplicates++
      return
    }
    const id = holder === undefined && /^[\w-]{1,64}$/.test(wanted) ? wanted : correction.id
    const origin = quarantined ? undefined : isStoredRecord ? asText(row.origin) : correction.origin
    store.add(
      { ...correction, id, origin, unlabelled: (isStoredRecord && isUnlabelled(row)) || undefined },
      withMaskedTexts(row),
    )
    quotesById.set(id, correction.quote)
    taken.add(key)
    imported.added++
    if (place.unplaced) imported.unplaced++
  }
}

/** A row that names no project belongs to the current one. */
function placer(app: App, store: StoreEditor, current: Project): (given: Correction | undefined) => Place {
  const findCheckout = checkoutFinder(app, current, store.corrections)
  const known = new Map<string, Place>()

  function locate({ project, folder, repository, remote, subfolder }: Correction): Place {
    const named = folder ? projectAt(folder) : undefined
    const here = named && existsSync(named.folder) ? placeOf(named) : undefined
    if (here && (!remote || here.remote === remote)) return movedTo(here)
    const checkout = findCheckout({ remote, subfolder })
    if (checkout) return movedTo(checkout)
    const key = PROJECT_KEY.test(project) ? project : named?.key
    if (!key || key === current.key) return movedTo(placeOf(current))
    return { project: key, folder, repository, remote, subfolder, unplaced: remote ? true : undefined }
  }

  return (given) => {
    if (!given) return placeOf(current)
    const key = [given.project, given.folder, given.remote].join('\n')
    const place = known.get(key) ?? locate(given)
    known.set(key, place)
    return place
  }
}
