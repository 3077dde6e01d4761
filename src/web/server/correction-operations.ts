import * as v from 'valibot'
import { addCorrection } from '../../app/corrections/add.ts'
import { editCorrection } from '../../app/corrections/edit.ts'
import { listCorrections } from '../../app/corrections/list.ts'
import { forget } from '../../app/forget/forget.ts'
import { KINDS } from '../../core/corrections/correction.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { operation } from './operation.ts'

const PAGE_SIZE = 50

const kind = v.optional(v.picklist(KINDS))
const flag = v.optional(v.boolean())
const text = v.optional(v.string())
const texts = v.optional(v.array(v.string()))
const labels = { kind, cues: texts, commands: texts, paths: texts, pinned: flag, global: flag }

export const correctionOperations = {
  /** `project` is a project's key. A page past the end gives the last one. */
  corrections: operation(
    {
      search: v.optional(v.string(), ''),
      project: text,
      kind,
      page: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
    },
    ({ app }, wanted) => {
      const { corrections, unreadableLines } = listCorrections(app, { words: [wanted.search] })
      const matching = corrections.filter(
        ({ project, kind = 'other' }) =>
          (wanted.project ?? project) === project && (wanted.kind ?? kind) === kind,
      )
      const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE))
      const page = Math.min(wanted.page, pages - 1)
      // A record that was written by hand or by an old version may not have been masked.
      const rows = matching
        .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        .map((row) => ({ ...row, quote: maskSecrets(row.quote), about: maskSecrets(row.about) }))
      return { rows, matching: matching.length, page, pages, unreadableLines }
    },
  ),
  add: operation(
    { quote: v.string(), about: text, point: text, standing: flag, durable: flag, ...labels },
    ({ app, project }, given) => addCorrection(app, project, given),
  ),
  edit: operation({ id: v.string(), ...labels }, ({ app }, { id, ...edit }) => editCorrection(app, id, edit)),
  forget: operation({ id: v.string() }, async ({ app }, { id }) => {
    const { sameWords } = await forget(app, { ids: [id] })
    return { sameWords }
  }),
}
