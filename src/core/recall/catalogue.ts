import type { Correction } from '../corrections/correction.ts'
import type { Settings } from '../settings/settings.ts'

export type Scope = Settings['scope']

/** How many corrections are filed under a key, followed by the postings of the best of them. */
export type List = ArrayLike<number>

export type Shelf = (key: number) => List | undefined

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

export type Entry = Links & { correction: Correction }

/** The corrections as recall reads them, whether from memory or from the index file. */
export type Catalogue = {
  scope: Scope
  /** False for an index that lacks the store's latest changes. */
  isCurrent: boolean
  unreadableLines: number
  shelf(name: string): Shelf | undefined
  /** Corrections are numbered in the order of the store. Undefined for one that has gone since. */
  entry(number: number): Entry | undefined
}

/** The part of a catalogue that one folder may see. */
export type View = {
  lists(key: number): List[]
  /** Undefined for a correction that is out of scope. */
  entry(number: number): Entry | undefined
}

export const GLOBAL_SHELF = 'global'

/** Holds marks of the whole store, for questions that come before a project is known or reach past it. */
export const STORE_SHELF = 'store'

export const WEIGHT_BITS = 8
export const MAX_WEIGHT = (1 << WEIGHT_BITS) - 1

export const posting = (number: number, weight: number): number => (number << WEIGHT_BITS) | weight
export const numberOf = (posting: number): number => posting >> WEIGHT_BITS
export const weightOf = (posting: number): number => posting & MAX_WEIGHT

/** `unjoined` are the keys of repositories that do not make one project, such as a home folder under git. */
export function shelfOf(
  { global, project, repository = project }: Correction,
  scope: Scope,
  unjoined: readonly string[],
): string {
  if (global) return GLOBAL_SHELF
  return scope === 'repository' && !unjoined.includes(repository) ? repository : project
}

/** `projects` are the keys in scope. Global corrections always are. */
export function viewOf(catalogue: Catalogue, projects: readonly string[]): View {
  const names = new Set([...projects, GLOBAL_SHELF])
  const shelves = [...names].flatMap((name) => catalogue.shelf(name) ?? [])
  return {
    lists: (key) => shelves.map((shelf) => shelf(key)).filter((list) => list !== undefined),
    entry(number) {
      const entry = catalogue.entry(number)
      if (!entry) return undefined
      const { global, project, repository = project } = entry.correction
      const isJoined = catalogue.scope === 'repository' && names.has(repository)
      return global || isJoined || names.has(project) ? entry : undefined
    },
  }
}

export function countOf(lists: readonly (List | undefined)[]): number {
  return lists.reduce((sum: number, list) => sum + (list?.[0] ?? 0), 0)
}

/** Up to `most` corrections filed under any of these marks, the weightiest and then the newest first. */
export function entriesUnder(view: View, keys: readonly number[], most: number): Entry[] {
  const postings = keys
    .flatMap((key) => view.lists(key))
    .flatMap((list) => Array.prototype.slice.call(list, 1, most + 1) as number[])
    .sort(weightiestFirst)
  return [...new Set(postings.map(numberOf))].slice(0, most).flatMap((number) => view.entry(number) ?? [])
}

export const weightiestFirst = (a: number, b: number): number => weightOf(b) - weightOf(a) || b - a
