import { dirname, join } from 'node:path'
import type { NamedRule } from '../../core/guard/policy.ts'
import { type FiledShare, fileShare } from '../../core/recall/team.ts'
import type { RequiredCheck } from '../../core/review/required-check.ts'
import { rulesOf, teamRuleId } from '../../core/share/enforced.ts'
import { digestOf } from '../../core/share/shared-correction.ts'
import { statOf } from '../../store/files.ts'
import { INDEX_EDITION } from '../../store/index-file.ts'
import { canonicalFolder } from '../../store/project.ts'
import { findRepository } from '../../store/repository.ts'
import { findSharedFolder, readSharedFiles, sharedSignature } from '../../store/shared-folder.ts'
import { decisionsFile, readDecisions, readTeamCache, writeTeamCache } from '../../store/team-files.ts'
import type { App } from '../app.ts'

/** The shared corrections in force in a work tree: those whose files are there now, exactly as they were accepted. */
export type Team = {
  workTree: string
  /** Changes whenever they may have. */
  signature: string
  shares: FiledShare[]
}

/** What the user types. */
export const shortDigest = (digest: string): string => digest.slice(0, 8)

/** Work trees share their decisions. */
export const repositoryKey = (sharedFolder: string): string =>
  findRepository(canonicalFolder(dirname(sharedFolder)) ?? '')?.main.key ?? ''

const foundFor = new WeakMap<object, Team | undefined>()

/** Undefined if there are none. The guard and recall ask with the same `hook`, and the files are looked at once. */
export function teamIn(app: App, hook: { folder: string }): Team | undefined {
  if (!foundFor.has(hook)) foundFor.set(hook, readTeam(app, hook.folder))
  return foundFor.get(hook)
}

/** One stat for a user who has never accepted anything. Never throws. */
export function readTeam(app: App, folder: string): Team | undefined {
  try {
    return findTeam(app, folder)
  } catch {
    // The user's own corrections and rules must hold all the same. The start of a session reports the fault.
    return undefined
  }
}

function findTeam(app: App, folder: string): Team | undefined {
  const decided = statOf(decisionsFile(app.dataDir))
  const sharedFolder = decided && findSharedFolder(app, folder)
  if (!sharedFolder) return undefined
  const signature = [
    INDEX_EDITION,
    decided.ino,
    decided.ctimeMs,
    sharedFolder,
    sharedSignature(sharedFolder),
  ].join()
  let shares = readTeamCache(app.dataDir, sharedFolder, signature)
  if (!shares) {
    shares = acceptedIn(app, sharedFolder)
    writeTeamCache(app.dataDir, sharedFolder, { signature, shares })
  }
  if (shares.length === 0) return undefined
  return { workTree: dirname(sharedFolder), signature: shares.map(({ id }) => id).join(), shares }
}

function acceptedIn({ dataDir }: App, sharedFolder: string): FiledShare[] {
  const decisions = readDecisions(dataDir, repositoryKey(sharedFolder))
  const byDigest = new Map(
    readSharedFiles(sharedFolder).flatMap(({ shared }) =>
      shared.ok ? [[digestOf(shared.value), shared.value] as const] : [],
    ),
  )
  return [...byDigest]
    .filter(([digest]) => decisions[digest] === 'accepted')
    .map(([digest, shared]) => fileShare(shortDigest(digest), shared))
}

export function teamRules({ settings }: App, { shares, workTree }: Team): NamedRule[] {
  return shares
    .flatMap(({ id, shared }) => (shared.rules.length > 0 ? rulesOf(id, shared, settings.quoteLength) : []))
    .map((rule) => ({ ...rule, folder: rule.folder && join(workTree, rule.folder) }))
}

export function teamChecks({ shares, workTree }: Team): RequiredCheck[] {
  return shares.flatMap(({ id, shared }) =>
    shared.checks.map(({ command, paths, folder = '' }, index) => {
      return { id: teamRuleId(id, index), command, paths, folder: join(workTree, folder), corrections: [] }
    }),
  )
}
