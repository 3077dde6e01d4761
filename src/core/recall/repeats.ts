import type { Correction, Relation } from '../corrections/correction.ts'
import { shortId } from '../text/short-id.ts'
import { hashOf } from './keys.ts'
import type { Links } from './search-index.ts'

/** What linking needs of a correction, without its text. */
export type Said = Pick<Correction, 'id' | 'at' | 'durable' | 'relates' | 'links'> & {
  partition: string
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

/** Corrections that make one point: they have the same words, or the judge has linked them. */
type Family = { members: number[]; reversedBy: number[] }

/**
 * Works out repeats and reversals. The judge's `relates` is often wrong, so a repeat shares its
 * original's place only if it also shares its words or tidying has confirmed it; otherwise it is
 * counted and stays on its own.
 */
export function linkRepeats(all: readonly Said[]): Linked[] {
  type Known = { said: Said; family: Family; group: number }
  const byId = new Map<string, Known>()
  const byWording = new Map<string, Known>()
  const known: Known[] = new Array(all.length)

  const lastSaid = new Map<string, number>()
  const inTimeOrder = [...all.entries()].sort(([, a], [, b]) => a.at - b.at)
  for (const [position, [number, said]] of inTimeOrder.entries()) {
    const related = (as: Relation['as'], relations: readonly (Relation | undefined)[] = []): Known[] =>
      relations.flatMap((relation) => (relation?.as === as && byId.get(relation.id)) || [])
    const isBeside = (other: Known): boolean => other.said.partition === said.partition
    const twin = byWording.get(said.partition + said.wording) ?? related('repeats', said.links).find(isBeside)
    const original = related('repeats', [said.relates]).find(isBeside)
    const family = (twin ?? original)?.family ?? { members: [], reversedBy: [] }
    const alike = twin ?? (original && shareWords(said.words, original.said.words) ? original : undefined)
    const entry = { said, family, group: alike?.group ?? hashOf(said.wording) }
    family.members.push(number)
    for (const earlier of related('reverses', [said.relates, ...(said.links ?? [])]))
      if (earlier.family !== family) earlier.family.reversedBy.push(number)
    known[number] = entry
    byId.set(said.id, entry)
    byWording.set(said.partition + said.wording, entry)
    lastSaid.set(said.partition + entry.group, position)
  }

  const habitual = new Set<number | undefined>()
  for (const { members } of new Set(known.map(({ family }) => family))) {
    const durable = members.filter((member) => all[member]?.durable)
    if (durable.length >= TIMES_TO_STAND) habitual.add(durable.at(-1))
  }
  return known.map(({ said, family, group }, number) => ({
    group,
    times: family.members.length,
    lastSaid: lastSaid.get(said.partition + group) ?? 0,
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
