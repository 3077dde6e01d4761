import type { Correction } from '../corrections/correction.ts'
import type { Settings } from '../settings/settings.ts'

export type RecallScope = Settings['scope']

/** How many corrections are filed under a key, followed by the postings of the best of them. */
export type PostingList = ArrayLike<number>

export type Partition = (key: number) => PostingList | undefined

/** What is known of a correction from the ones around it. */
export type Links = {
  /** Shared by the repeats of one correction, and the same after a rebuild. */
  group: number
  times: number
  /** Where the group's newest saying stands among all corrections, in order of time. */
  lastSaid: number
  /** The numbers of later corrections that take this one back, newest first. */
  reversedBy: number[]
}

export type IndexEntry = Links & {
  correction: Correction
  /** The author of words that are not the user's. */
  teammate?: string
  /** The index has found no secret in this very quote. Looking again would cost a full briefing 7 ms. */
  hasNoSecret?: boolean
}

/** The corrections as recall reads them, whether from memory or from the index file. */
export type SearchIndex = {
  scope: RecallScope
  /** False for an index that lacks the store's latest changes. */
  isCurrent: boolean
  unreadableLines: number
  partition(name: string): Partition | undefined
  /** Corrections are numbered in the order of the store. Undefined for one that has gone since. */
  entry(number: number): IndexEntry | undefined
}

/** The part of an index that one folder may see. */
export type IndexView = {
  lists(key: number): PostingList[]
  /** Undefined for a correction that is out of scope. */
  entry(number: number): IndexEntry | undefined
}

export const GLOBAL_PARTITION = 'global'

/** Holds facets of the whole store, for questions that come before a project is known or reach past it. */
export const STORE_PARTITION = 'store'

export const WEIGHT_BITS = 8
export const MAX_WEIGHT = (1 << WEIGHT_BITS) - 1

export const posting = (number: number, weight: number): number => (number << WEIGHT_BITS) | weight
export const numberOf = (posting: number): number => posting >> WEIGHT_BITS
export const weightOf = (posting: number): number => posting & MAX_WEIGHT

/** `unjoined` are the keys of repositories that do not make one project, such as a home folder under git. */
export function partitionOf(
  { global, project, repository = project }: Correction,
  scope: RecallScope,
  unjoined: readonly string[],
): string {
  if (global) return GLOBAL_PARTITION
  return scope === 'repository' && !unjoined.includes(repository) ? repository : project
}

/** `projects` are the keys in scope. Global corrections always are. */
export function viewOf(searchIndex: SearchIndex, projects: readonly string[]): IndexView {
  const names = new Set([...projects, GLOBAL_PARTITION])
  const partitions = [...names].flatMap((name) => searchIndex.partition(name) ?? [])
  return {
    lists: (key) => partitions.map((partition) => partition(key)).filter((list) => list !== undefined),
    entry(number) {
      const entry = searchIndex.entry(number)
      if (!entry) return undefined
      const { global, project, repository = project } = entry.correction
      const isJoined = searchIndex.scope === 'repository' && names.has(repository)
      return global || isJoined || names.has(project) ? entry : undefined
    },
  }
}

export function countOf(lists: readonly (PostingList | undefined)[]): number {
  return lists.reduce((sum: number, list) => sum + (list?.[0] ?? 0), 0)
}

/** Up to `most` corrections filed under any of these facets, the weightiest and then the newest first. */
export function entriesUnder(view: IndexView, keys: readonly number[], most: number): IndexEntry[] {
  const postings = keys
    .flatMap((key) => view.lists(key))
    .flatMap((list) => Array.prototype.slice.call(list, 1, most + 1) as number[])
    .sort(weightiestFirst)
  return [...new Set(postings.map(numberOf))].slice(0, most).flatMap((number) => view.entry(number) ?? [])
}

export const weightiestFirst = (a: number, b: number): number => weightOf(b) - weightOf(a) || b - a
