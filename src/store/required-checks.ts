import { lstatSync } from 'node:fs'
import { asFields, asList, type Fields, parseFields } from '../core/json.ts'
import { type RequiredCheck, readRequiredCheck } from '../core/review/required-check.ts'
import { dataFile } from './data-files.ts'
import { removeFile } from './files.ts'
import { readUserFile } from './user-file.ts'
import { replaceFile } from './write-file.ts'

const checksFile = (home: string): string => dataFile(home, 'required-checks.json')

function readEntries(home: string): Fields[] {
  const file = checksFile(home)
  const fields = parseFields(readUserFile(file) ?? '{}')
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
  const isLink = lstatSync(checksFile(home), { throwIfNoEntry: false })?.isSymbolicLink()
  if (checks.length === 0 && !isLink) removeFile(checksFile(home))
  else replaceFile(checksFile(home), `${JSON.stringify({ v: 1, checks }, null, 2)}\n`, { flush: true })
}
