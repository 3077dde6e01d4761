import type { Correction } from '../../core/corrections/correction.ts'
import type { Denial } from '../../core/guard/policy.ts'
import { changesOfMind } from '../../core/improve/change-of-mind.ts'
import { isLearnedId } from '../../core/improve/remedy.ts'
import { readStore } from '../../store/corrections-file.ts'
import { readImprovements } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { isOutdated } from './proposals.ts'
import { retires } from './retire.ts'

export type WordsBehind = {
  /** Newest first. None of them has been taken back. */
  quotes: Correction[]
  /** The user has changed their mind about a learned rule, and `quotes` are the words that say so. */
  isOutdated?: boolean
  /** The proposal that would retire it. */
  code?: string
}

/** What a denial may quote. */
export function wordsBehind({ dataDir }: App, { rule, corrections }: Denial): WordsBehind {
  const { proposals, switchedOn } = readImprovements(dataDir)
  const applied = switchedOn.filter(({ remedy }) => remedy.kind === 'built-in' && remedy.id === rule)
  const ids = corrections ?? applied.flatMap((each) => each.corrections)
  const names = isLearnedId(rule) ? [rule] : applied.map(({ code }) => code)
  const retiring = proposals.filter((proposal) => names.some((name) => retires(proposal, name)))
  if (ids.length + retiring.length === 0) return { quotes: [] }

  const stored = readStore(dataDir).corrections
  const changes = changesOfMind(stored)
  const standing = (wanted: readonly string[]): Correction[] =>
    stored
      .filter(({ id }) => wanted.includes(id) && changes.reversedBy(id).length === 0)
      .sort((a, b) => b.at - a.at)
  const offer = retiring.filter((proposal) => !isOutdated(proposal, changes)).at(-1)
  const since = offer ? standing(offer.corrections) : names.length > 0 ? changes.since(ids) : []
  return since.length > 0 ? { quotes: since, isOutdated: true, code: offer?.code } : { quotes: standing(ids) }
}
