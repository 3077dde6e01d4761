import { join } from 'node:path'
import { asFields, asList, asText, asTexts, type Fields } from '../core/json.ts'
import type { FiledShare } from '../core/recall/team.ts'
import { shortId } from '../core/text/short-id.ts'
import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'
import { readUserJson } from './user-json.ts'
import { replaceFile } from './write-file.ts'

/* What the data folder keeps about shared corrections. A `repository` is the key of its main work tree. */

export type Decision = 'accepted' | 'declined'

/** By the digest of a file's content. */
export type Decisions = Record<string, Decision | undefined>

export const decisionsFile = (dataDir: string): string => dataFile(dataDir, 'team.json')

const readFile = (dataDir: string): Fields => readUserJson(decisionsFile(dataDir))

export function readDecisions(dataDir: string, repository: string): Decisions {
  return asFields(asFields(readFile(dataDir).repositories)[repository]) as Decisions
}

/** Hold the store lock. */
export function addDecisions(dataDir: string, repository: string, decisions: Decisions): void {
  if (Object.keys(decisions).length === 0) return
  const file = readFile(dataDir)
  const all = asFields(file.repositories)
  const repositories = { ...all, [repository]: { ...asFields(all[repository]), ...decisions } }
  replaceFile(decisionsFile(dataDir), `${JSON.stringify({ ...file, repositories }, null, 2)}\n`, {
    flush: true,
  })
}

/** The digests that the user has been told of, and the `sharedSignature` at the last look. */
export type Told = { signature?: string; digests: string[] }

const MOST_TOLD = 2000

const toldFile = (dataDir: string, repository: string): string =>
  join(dataFile(dataDir, 'team-told'), `${repository.slice(-32)}.json`)

export function readTold(dataDir: string, repository: string): Told {
  const { signature, digests } = readFields(toldFile(dataDir, repository)) ?? {}
  return { signature: asText(signature), digests: asTexts(digests) }
}

export function addTold(dataDir: string, repository: string, { signature, digests }: Told): void {
  const all = [...new Set([...readTold(dataDir, repository).digests, ...digests])]
  replaceFile(toldFile(dataDir, repository), JSON.stringify({ signature, digests: all.slice(-MOST_TOLD) }))
}

const cacheFile = (dataDir: string, sharedFolder: string): string =>
  join(dataFile(dataDir, 'team-cache'), `${shortId(sharedFolder)}.json`)

/** What was in force in a work tree. Undefined unless nothing has changed since. */
export function readTeamCache(
  dataDir: string,
  sharedFolder: string,
  signature: string,
): FiledShare[] | undefined {
  const cache = readFields(cacheFile(dataDir, sharedFolder))
  return cache?.signature === signature ? (asList(cache.shares) as FiledShare[]) : undefined
}

export function writeTeamCache(
  dataDir: string,
  sharedFolder: string,
  cache: { signature: string; shares: FiledShare[] },
): void {
  try {
    replaceFile(cacheFile(dataDir, sharedFolder), JSON.stringify(cache))
  } catch {
    // On a full disk the next hook reads the shared files again.
  }
}
