import type { Correction, Relation } from './correction.ts'

/** The earlier corrections that this one repeats or takes back, whether the judge, tidying or the user said so. */
export function linkedIds({ relates, links = [] }: Correction, as: Relation['as']): string[] {
  return [...new Set([relates, ...links].flatMap((link) => (link?.as === as ? link.id : [])))]
}
