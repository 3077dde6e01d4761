import type { Correction } from '../corrections/correction.ts'
import { shortId } from '../text/short-id.ts'
import type { Links } from './catalogue.ts'
import { hashOf } from './keys.ts'

/** What linking needs of a correction, without its text. */
export type Said = Pick<Correction, 'id' | 'at' | 'durable' | 'relates'> & {
  shelf: string
  /** From `wordingOf`. */
  wording: string
  /** The keys of the quote's own words. */
  words: readonly number[]
}

export type Linked = Links & {
  /** The newest durable one among corrections that were made often enough to be standing. */
  habitual: boolean
}

const TIMES_TO_STAND = 3
const MOST_REVERSALS = 8

/** Equal for quotes that differ only in case, spacing and sentence punctuation. */
export function wordingOf(quote: string): string {
  const words = quote.normalize('NFKC').toLowerCase()
  return shortId(
    words
      .replace(/[\s,!?;…。、]+|\.+(?!\w)/g, ' ')
      .replace(/ +/g, ' ')
      .trim(),
  )
}

/** Corrections that make one point, by their words or by the judge's say. */
type Family = { members: number[]; reversedBy: number[] }

/**
 * Works out repeats and reversals. The judge's `relates` is often wrong, so a repeat shares its
 * original's place only if it also shares its words; otherwise it is counted and stays on its own.
 */
export function linkRepeats(all: readonly Said[]): Linked[] {
  type Known = { said: Said; family: Family; group: number }
  const byId = new Map<string, Known>()
  const byWording = new Map<string, Known>()
  const known: Known[] = new Array(all.length)

  for (const [number, said] of [...all.entries()].sort(([, a], [, b]) => a.at - b.at)) {
    const twin = byWording.get(said.shelf + said.wording)
    const related = said.relates && byId.get(said.relates.id)
    const original =
      said.relates?.as === 'repeats' && related?.said.shelf === said.shelf ? related : undefined
    const family = (twin ?? original)?.family ?? { members: [], reversedBy: [] }
    const alike = twin ?? (original && shareWords(said.words, original.said.words) ? original : undefined)
    const entry = { said, family, group: alike?.group ?? hashOf(said.wording) }
    family.members.push(number)
    if (said.relates?.as === 'reverses' && related?.family !== family) related?.family.reversedBy.push(number)
    known[number] = entry
    byId.set(said.id, entry)
    byWording.set(said.shelf + said.wording, entry)
  }

  const habitual = new Set<number | undefined>()
  for (const { members } of new Set(known.map(({ family }) => family))) {
    const durable = members.filter((member) => all[member]?.durable)
    if (durable.length >= TIMES_TO_STAND) habitual.add(durable.at(-1))
  }
  return known.map(({ said, family, group }, number) => ({
    group,
    times: family.members.length,
    reversedBy: family.reversedBy
      .slice(-MOST_REVERSALS)
      .filter((later) => (all[later]?.at ?? 0) >= said.at)
      .reverse(),
    habitual: habitual.has(number),
  }))
}

function shareWords(a: readonly number[], b: readonly number[]): boolean {
  const shared = a.filter((word) => b.includes(word)).length
  return shared > 0 && shared * 2 >= Math.min(a.length, b.length)
}
