import { lstatSync } from 'node:fs'
import { asFields, asList, type Fields } from '../core/json.ts'
import { type RequiredCheck, readRequiredCheck } from '../core/review/required-check.ts'
import { dataFile } from './data-files.ts'
import { removeFile } from './files.ts'
import { readUserJson } from './user-json.ts'
import { replaceFile } from './write-file.ts'

const checksFile = (dataDir: string): string => dataFile(dataDir, 'required-checks.json')

function readEntries(dataDir: string): Fields[] {
  return asList(readUserJson(checksFile(dataDir), ['checks']).checks).map(asFields)
}

export function readRequiredChecks(dataDir: string): RequiredCheck[] {
  return readEntries(dataDir).flatMap((entry) => readRequiredCheck(entry) ?? [])
}

/** Replaces the entries that have these ids with `added`, and keeps the rest as they are. Hold the store lock. */
export function replaceRequiredChecks(
  dataDir: string,
  ids: readonly string[],
  added: readonly RequiredCheck[],
): void {
  const checks = [...readEntries(dataDir).filter(({ id }) => !ids.includes(id as string)), ...added]
  const isLink = lstatSync(checksFile(dataDir), { throwIfNoEntry: false })?.isSymbolicLink()
  if (checks.length === 0 && !isLink) removeFile(checksFile(dataDir))
  else replaceFile(checksFile(dataDir), `${JSON.stringify({ v: 1, checks }, null, 2)}\n`, { flush: true })
}
