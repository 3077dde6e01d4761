import { linkRepeats, wordingOf } from '../recall/repeats.ts'
import type { Correction } from './correction.ts'

/** For each correction that was taken back, the ids of the later ones that did so, newest first. */
export function reversalsAmong(corrections: readonly Correction[]): Map<string, string[]> {
  const isReversal = ({ relates, links = [] }: Correction): boolean =>
    [relates, ...links].some((relation) => relation?.as === 'reverses')
  if (!corrections.some(isReversal)) return new Map()
  const linked = linkRepeats(
    corrections.map(({ id, at, durable, relates, links, quote, global, project, repository = project }) => ({
      id,
      at,
      durable,
      relates,
      links,
      partition: global ? '' : repository,
      wording: wordingOf(quote),
      words: [],
    })),
  )
  return new Map(
    corrections.flatMap(({ id }, index) => {
      const later = linked[index]?.reversedBy.flatMap((number) => corrections[number]?.id ?? []) ?? []
      return later.length > 0 ? [[id, later]] : []
    }),
  )
}
