import { KINDS, type Kind } from '../corrections/correction.ts'
import { tally } from '../group-by.ts'
import { groupAlike } from './alike.ts'

export type Reported = {
  quote: string
  kind: Kind
  /** The span of the quote that holds its point. */
  point?: string
  durable: boolean
  at: number
  host: string
  folder?: string
}

/** Each list has the largest count first. */
export type Summary = {
  kinds: { kind: Kind; count: number }[]
  /** Things said more than once, each in its newest wording. */
  repeated: { quote: string; count: number; folders: string[] }[]
  projects: { folder: string; exchanges: number; corrections: number; topKind?: Kind }[]
}

/** `corrections` are newest first. `folders` has one item for each exchange that they were found among. */
export function summarise(
  corrections: readonly Reported[],
  folders: readonly (string | undefined)[],
): Summary {
  const repeated = groupAlike(corrections, pointOf)
    .filter((group) => group.length > 1)
    .map((group) => ({
      quote: pointOf(group[0]),
      count: group.length,
      folders: [...new Set(group.flatMap(({ folder }) => folder ?? []))],
    }))
  const projects = [...tally(folders.filter((folder) => folder !== undefined))].map(([folder, exchanges]) => {
    const own = corrections.filter((correction) => correction.folder === folder)
    return { folder, exchanges, corrections: own.length, topKind: kindsOf(own)[0]?.kind }
  })
  return {
    kinds: kindsOf(corrections),
    repeated: repeated.sort((a, b) => b.count - a.count),
    projects: projects.sort((a, b) => b.corrections - a.corrections || b.exchanges - a.exchanges),
  }
}

export const pointOf = ({ point, quote }: Reported): string => point ?? quote

function kindsOf(corrections: readonly Reported[]): Summary['kinds'] {
  const counts = tally(corrections.map(({ kind }) => kind))
  return KINDS.map((kind) => ({ kind, count: counts.get(kind) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
}
