import * as v from 'valibot'
import { type Fields, isFields } from '../json.ts'
import type { Result } from '../result.ts'
import { calendarDate } from '../time.ts'
import { PROJECT_KEY } from './quotable.ts'

export type NumberedRow = { line: number; row: Result<Fields> }

/** JSON Lines, or one JSON array or object, which is what an editor's "format" command makes of it. */
export function readRows(text: string): NumberedRow[] {
  const whole = parsed(text)
  if (whole.ok && Array.isArray(whole.value)) {
    return whole.value.map((value, index) => ({ line: index + 1, row: asRow({ ok: true, value }) }))
  }
  if (whole.ok) return [{ line: 1, row: asRow(whole) }]
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() === '' ? [] : { line: index + 1, row: asRow(parsed(line)) }))
}

function parsed(text: string): Result<unknown> {
  try {
    return { ok: true, value: JSON.parse(text.trim()) }
  } catch {
    return { ok: false, reason: 'not valid JSON; write one object on each line' }
  }
}

function asRow(json: Result<unknown>): Result<Fields> {
  if (!json.ok) return json
  return isFields(json.value) ? { ok: true, value: json.value } : { ok: false, reason: 'not a JSON object' }
}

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

export function checkCorrectionRow(fields: Fields): Result<CorrectionRow> {
  // An export also carries quarantined records, whose time and project may be anything.
  const checked = v.safeParse(
    CorrectionRow,
    fields.quarantined === true ? { ...fields, at: undefined, project: undefined } : fields,
  )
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
