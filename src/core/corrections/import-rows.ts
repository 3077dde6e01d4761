import * as v from 'valibot'
import type { Fields } from '../json.ts'
import type { Result } from '../result.ts'
import { calendarDate } from '../time.ts'
import { FORMAT_VERSION, readCorrection } from './correction.ts'
import { isQuotable, PROJECT_KEY } from './quotable.ts'

export type NumberedRow = { line: number; row: Result<Fields> }

const texts = v.nullish(v.array(v.string('must be a list of strings'), 'must be a list of strings'))
const flag = v.nullish(v.boolean('must be true or false'))
const TIME = 'must be milliseconds since 1970, or a date such as 2026-03-04'

const KIND = 'must be a string'
const PROJECT = 'must be a key from an export; to name a folder, use "folder"'

/** In 1973. A smaller number is in seconds, or a date written as digits. */
const EARLIEST = 1e11

const CorrectionRow = v.looseObject(
  {
    quote: v.string('must be a string'),
    about: v.nullish(v.string('must be a string')),
    at: v.nullish(
      v.pipe(
        v.union(
          [v.number(), v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d/, TIME), v.transform(timeOf))],
          TIME,
        ),
        v.check((at) => at > EARLIEST && at < 8.64e15, TIME),
      ),
    ),
    kind: v.nullish(v.pipe(v.string(KIND), v.trim(), v.toLowerCase())),
    project: v.nullish(v.pipe(v.string(PROJECT), v.regex(PROJECT_KEY, PROJECT))),
    cues: texts,
    commands: texts,
    paths: texts,
    standing: flag,
    durable: flag,
    pinned: flag,
    global: flag,
  },
  'is missing',
)

export type CorrectionRow = v.InferOutput<typeof CorrectionRow>

/** Whether a row is a record from an export, as opposed to one that someone wrote for the import. */
export function isStoredRow({ origin, quarantined }: Fields): boolean {
  return origin !== undefined || quarantined === true
}

export function checkCorrectionRow(fields: Fields): Result<CorrectionRow> {
  // An export holds whatever the store did, so such a row is read as the store reads it.
  const stored = isStoredRow(fields) ? readCorrection(fields) : undefined
  if (stored && (fields.quarantined === true || isQuotable(stored, { v: FORMAT_VERSION })))
    return { ok: true, value: { ...fields, quote: stored.quote, at: stored.at > 0 ? stored.at : undefined } }
  const checked = v.safeParse(CorrectionRow, fields)
  if (checked.success) return { ok: true, value: checked.output }
  const [{ path, message }] = checked.issues
  return { ok: false, reason: `"${String(path?.[0].key)}" ${message}` }
}

/** A bare date means that day where the user is, and not in Greenwich. */
function timeOf(date: string): number {
  const day = date.slice(0, 10)
  const noon = Date.parse(`${day}T12:00`)
  // JavaScript would take 30 February for 2 March.
  if (calendarDate(noon) !== day) return Number.NaN
  return date === day ? noon : Date.parse(date)
}
