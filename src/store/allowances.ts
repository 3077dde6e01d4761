import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { HOUR } from '../core/time.ts'
import { dataFile } from './data-files.ts'
import { listFolder, readFields, removeFile, takeFile } from './files.ts'
import { replaceFile } from './write-file.ts'

/*
 * One small file each, holding hashes only: `code-CODE` while a denial waits for the user, then `call-DIGEST`.
 * `retry-DIGEST` lets the agent bring the same call before the user.
 */

export const ALLOWANCE_LASTS = HOUR / 2
const MAX_FILES = 200

const folderOf = (dataDir: string): string => dataFile(dataDir, 'allowances')

export function offerCode(dataDir: string, code: string, digest: string, now: number): void {
  removeStale(dataDir, now)
  replaceFile(join(folderOf(dataDir), `code-${code}`), JSON.stringify({ at: now, digest }))
}

/** False if no recent denial gave this code, or it has been used. */
export function redeemCode(dataDir: string, code: string, now: number): boolean {
  const digest = asText(take(join(folderOf(dataDir), `code-${code}`), now)?.digest)
  if (digest) grantAllowance(dataDir, digest, now)
  return digest !== undefined
}

export function grantAllowance(dataDir: string, digest: string, now: number): void {
  replaceFile(join(folderOf(dataDir), `call-${digest}`), JSON.stringify({ at: now }))
}

export function takeAllowance(dataDir: string, digest: string, now: number): boolean {
  return take(join(folderOf(dataDir), `call-${digest}`), now) !== undefined
}

export function offerRetry(dataDir: string, digest: string, now: number): void {
  replaceFile(join(folderOf(dataDir), `retry-${digest}`), JSON.stringify({ at: now }))
}

export function takeRetry(dataDir: string, digest: string, now: number): boolean {
  return take(join(folderOf(dataDir), `retry-${digest}`), now) !== undefined
}

/** Of several processes that take at once, only the one whose delete succeeds gets it. */
function take(path: string, now: number): ReturnType<typeof readFields> {
  const fields = readFields(path)
  return fields && takeFile(path) && isFresh(Number(fields.at), now) ? fields : undefined
}

/** The distance counts in both directions, so that setting the clock back cannot extend an allowance. */
const isFresh = (at: number, now: number): boolean => Math.abs(now - at) <= ALLOWANCE_LASTS

/** Leaves room for one more. */
function removeStale(dataDir: string, now: number): void {
  const files = listFolder(folderOf(dataDir))
    .filter((name) => !name.endsWith('.tmp'))
    .map((name) => join(folderOf(dataDir), name))
    .map((path) => ({ path, at: Number(readFields(path)?.at) || 0 }))
  for (const [rank, { path, at }] of files.sort((a, b) => b.at - a.at).entries()) {
    if (rank + 1 >= MAX_FILES || !isFresh(at, now)) removeFile(path)
  }
}
