import * as v from 'valibot'
import type { Exchange } from '../../src/core/conversation/exchange.ts'
import { readRows } from '../../src/core/corrections/import-rows.ts'
import { languageOf } from '../../src/core/text/language.ts'
import { printable } from '../../src/core/text/printable.ts'
import { readUserFile } from '../../src/store/user-file.ts'

export type LabelledTurn = {
  exchange: Exchange
  correction: boolean
  /** Undefined if the row does not say. */
  durable?: boolean
  language: string
  repository: string
}

const MAX_MEBIBYTES = 64

const text = v.string('must be a string')
const flag = v.boolean('must be true or false')

const Row = v.object(
  {
    reply: text,
    correction: flag,
    request: v.nullish(text, ''),
    answer: v.nullish(text, ''),
    via: v.nullish(
      v.picklist(
        ['prompt', 'interrupt', 'queued', 'rejection'],
        'must be prompt, interrupt, queued or rejection',
      ),
      'prompt',
    ),
    durable: v.nullish(flag),
    lang: v.nullish(text),
    /** `owner/name`, and after an `@` the place in that repository. */
    source: v.nullish(text),
  },
  'is missing',
)

/** Throws at the first bad row, since a score over the rest would not be the file's score. */
export function readLabelledTurns(file: string): LabelledTurn[] {
  const text = readUserFile(file, MAX_MEBIBYTES)
  if (text === undefined) throw new Error(`${file} does not exist`)
  const rows = readRows(text)
  if (rows.length === 0) throw new Error(`${file} has no rows; each needs at least "reply" and "correction"`)
  return rows.map(({ line, row }) => {
    if (!row.ok) throw new Error(`${file}, line ${line}: ${row.reason}`)
    const checked = v.safeParse(Row, row.value)
    if (!checked.success) {
      const [issue] = checked.issues
      throw new Error(`${file}, line ${line}: "${v.getDotPath(issue)}" ${issue.message}`)
    }
    const { correction, durable, lang, source, ...exchange } = checked.output
    return {
      exchange,
      correction,
      durable: durable ?? undefined,
      language: printable(lang?.normalize('NFKC').trim().toLowerCase() || languageOf(exchange.reply)),
      repository: printable(source?.split('@')[0]?.trim() || 'no source'),
    }
  })
}
