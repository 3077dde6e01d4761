import * as v from 'valibot'
import { addCorrection } from '../../app/corrections/add.ts'
import { filterRows, MARKS, shownRow } from '../../app/corrections/correction-table.ts'
import { editCorrection, labelCorrections, REACHES } from '../../app/corrections/edit.ts'
import { forget } from '../../app/forget/forget.ts'
import { partsOfCorrections } from '../../app/undo/parts.ts'
import type { Removal } from '../../app/undo/removals.ts'
import { type Correction, KINDS } from '../../core/corrections/correction.ts'
import { shorten, tidy } from '../../core/text/clip.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { operation, type Scope } from './operation.ts'

const PAGE_SIZE = 50
/** Forgetting searches the store for each one. `otw forget` takes a whole project faster. */
const MOST_SELECTED = 500
const SHOWN_LENGTH = 60

const kind = v.optional(v.picklist(KINDS))
const flag = v.optional(v.boolean())
const text = v.optional(v.string())
const texts = v.optional(v.array(v.string()))
const selection = v.pipe(
  v.array(v.string()),
  v.nonEmpty('select a correction first'),
  v.maxLength(MOST_SELECTED, `select ${MOST_SELECTED} or fewer at a time`),
)
const commonLabels = { kind, pinned: flag, global: flag, standing: flag, durable: flag }
const labels = { ...commonLabels, about: text, point: text, cues: texts, commands: texts, paths: texts }

export const correctionOperations = {
  /** `project` is a project's key, and `usedHere` means the chosen project. A page past the end gives the last one. */
  corrections: operation(
    {
      search: text,
      project: text,
      usedHere: flag,
      kind,
      marks: v.optional(v.array(v.picklist(MARKS))),
      page: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
    },
    ({ app, project, table }, { usedHere, ...wanted }) => {
      const all = table()
      const matching = filterRows(app, all, { ...wanted, usedIn: usedHere ? project : undefined })
      const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE))
      const page = Math.min(wanted.page, pages - 1)
      return {
        rows: matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((row) => shownRow(all, row)),
        matching: matching.length,
        page,
        pages,
        unreadableLines: all.unreadableLines,
        stored: all.rows.length,
        /** The ids of all that match, unless they are too many to select. */
        selectable: matching.length <= MOST_SELECTED ? matching.map(({ id }) => id) : undefined,
      }
    },
  ),
  add: operation({ quote: v.string(), ...labels }, ({ app, project }, given) =>
    addCorrection(app, project, given),
  ),
  /** New words erase the old ones, which can be undone as a removal can. */
  edit: operation(
    {
      id: v.string(),
      quote: text,
      ...labels,
      reach: v.optional(v.picklist(REACHES)),
      repeats: texts,
      reverses: texts,
    },
    ({ app, table, removals }, { id, ...edit }): Promise<Correction & { removal?: Removal }> => {
      const save = (): Promise<Correction> => editCorrection(app, id, edit)
      if (edit.quote === undefined) return save()
      const text = startOf(table().byId.get(id))
      return removals.track(app, partsOfCorrections([id]), save, () => ({
        action: 'reworded',
        text,
        count: 1,
      }))
    },
  ),
  labelMany: operation({ ids: selection, ...commonLabels }, ({ app }, { ids, ...given }) =>
    labelCorrections(app, ids, given),
  ),
  forget: operation({ id: v.string() }, (scope, { id }) => forgetForNow(scope, [id])),
  forgetMany: operation({ ids: selection }, (scope, { ids }) => forgetForNow(scope, ids)),
}

async function forgetForNow(
  { app, removals }: Scope,
  ids: string[],
): Promise<{ sameWords: string[]; removal: Removal }> {
  const { sameWords, removal } = await removals.track(
    app,
    partsOfCorrections(ids),
    () => forget(app, { ids }),
    ({ corrections }) => ({ action: 'forgot', text: startOf(corrections[0]), count: corrections.length }),
  )
  return { sameWords, removal }
}

function startOf(correction: Correction | undefined): string {
  return shorten(tidy(maskSecrets(correction?.quote ?? '')), SHOWN_LENGTH)
}
