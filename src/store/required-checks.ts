import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { asFields, asList, type Fields, parseFields } from '../core/json.ts'
import { type RequiredCheck, readRequiredCheck } from '../core/review/required-check.ts'
import { decodeText } from '../core/text/encoding.ts'
import { removeFile, replaceFile } from './files.ts'

const checksFile = (home: string): string => join(home, 'required-checks.json')

function readEntries(home: string): Fields[] {
  const file = checksFile(home)
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return []
  const fields = parseFields(decodeText(readFileSync(file)) ?? '')
  if (!fields) throw new Error(`${file} is not valid JSON; mend or delete it`)
  return asList(fields.checks).map(asFields)
}

export function readRequiredChecks(home: string): RequiredCheck[] {
  return readEntries(home).flatMap((entry) => readRequiredCheck(entry) ?? [])
}

/** Replaces the entries that have these ids with `added`, and keeps the rest as they are. Hold the store lock. */
export function replaceRequiredChecks(
  home: string,
  ids: readonly string[],
  added: readonly RequiredCheck[],
): void {
  const checks = [...readEntries(home).filter(({ id }) => !ids.includes(id as string)), ...added]
  if (checks.length === 0) removeFile(checksFile(home))
  else replaceFile(checksFile(home), `${JSON.stringify({ v: 1, checks }, null, 2)}\n`, { flush: true })
}
