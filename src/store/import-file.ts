import { readFileSync } from 'node:fs'
import { isStoredRow, type NumberedRow } from '../core/corrections/import-rows.ts'
import { isFields } from '../core/json.ts'
import type { Result } from '../core/result.ts'
import { asUtf8Lines, fieldsOf, isUtf8, linesOf } from './json-lines.ts'
import { MIB, readUserBytes } from './user-file.ts'

const MAX_MEBIBYTES = 64
/** An export is as large as the store that it came from. */
const MAX_EXPORT_MEBIBYTES = 1024

/** JSON Lines, or one JSON array. `-` is standard input. The rows are parsed anew on each pass, and never all held. */
export function openImportFile(file: string): () => Iterable<NumberedRow> {
  const saved = file === '-' ? readFileSync(0) : readUserBytes(file, MAX_EXPORT_MEBIBYTES)
  if (!saved) throw new Error(`${file} does not exist`)
  const [first] = linesOf(saved.subarray(0, MIB))
  if (saved.length > MAX_MEBIBYTES * MIB && !isStoredRow((first && fieldsOf(first.bytes)) ?? {}))
    throw new Error(
      `${file === '-' ? 'standard input' : file} is larger than ${MAX_MEBIBYTES} MiB, and is no export`,
    )

  const content = asUtf8Lines(saved)
  const isArray = content.toString('utf8', 0, 1000).trimStart().startsWith('[')
  const whole = isArray && isUtf8(content) ? parsed(content) : undefined
  if (whole?.ok && Array.isArray(whole.value)) {
    const values: unknown[] = whole.value
    return () => values.map((value, index) => ({ line: index + 1, row: asRow({ ok: true, value }) }))
  }
  return function* rows() {
    for (const { number, bytes } of linesOf(content)) {
      const fields = fieldsOf(bytes)
      yield { line: number, row: fields ? { ok: true, value: fields } : asRow(parsed(bytes)) }
    }
  }
}

function parsed(bytes: Buffer): Result<unknown> {
  if (!isUtf8(bytes)) return { ok: false, reason: 'not Unicode text; save it as UTF-8' }
  try {
    return { ok: true, value: JSON.parse(bytes.toString().trim()) }
  } catch {
    return { ok: false, reason: 'not valid JSON; write one object on each line' }
  }
}

function asRow(json: Result<unknown>): NumberedRow['row'] {
  if (!json.ok) return json
  return isFields(json.value) ? { ok: true, value: json.value } : { ok: false, reason: 'not a JSON object' }
}
