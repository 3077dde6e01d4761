import type { Correction } from '../corrections/correction.ts'
import { append, groupBy } from '../group-by.ts'
import { triggerKeysOf } from './action-keys.ts'
import { briefingLists, type Candidacy, candidacyOf } from './briefing-lists.ts'
import { facetKey } from './keys.ts'
import { type Linked, linkRepeats, type Said, wordingOf } from './repeats.ts'
import {
  type Links,
  numberOf,
  partitionOf,
  posting,
  type RecallScope,
  type SearchIndex,
  STORE_PARTITION,
  weightiestFirst,
  weightOf,
} from './search-index.ts'
import { meansSomethingAlone } from './self-contained.ts'
import { type Terms, termsOf } from './terms.ts'

/** A key keeps only its best postings, so a search costs the same however large the store is. */
const MAX_POSTINGS = 64

const STANDING_WEIGHTS = { pinned: 3, habitual: 2, judged: 1 }

/** All that filing needs of a correction. It holds no text, so 100,000 of them fit a small heap. */
type Card = Said &
  Candidacy & {
    /** Absent for a quote that is never shown. */
    terms?: Omit<Terms, 'words'>
    facets: number[]
    storeFacets: number[]
  }

export type IndexContent = {
  links: Links[]
  /** Each partition's lists are worked out when asked for, so a caller need hold only one partition at a time. */
  partitions: Map<string, () => Map<number, number[]>>
}

export function indexCorrections(
  corrections: Iterable<Correction>,
  scope: RecallScope,
  unjoined: readonly string[] = [],
): IndexContent {
  const cards = Array.from(corrections, (correction) =>
    cardFor(correction, partitionOf(correction, scope, unjoined), unjoined),
  )
  const links = linkRepeats(cards)
  const filed = cards.map((card, number) => ({ card, number, linked: links[number] as Linked }))
  const byPartition = groupBy(filed, ({ card }) => card.partition)

  const partitions: IndexContent['partitions'] = new Map()
  for (const [name, items] of byPartition)
    partitions.set(name, () => new Map([...listsOf(partitionPostings(items)), ...briefingLists(name, items)]))
  partitions.set(STORE_PARTITION, () => listsOf(storePostings(filed)))
  return { links, partitions }
}

export function indexInMemory(
  corrections: readonly Correction[],
  scope: RecallScope,
  unjoined: readonly string[] = [],
): SearchIndex {
  const { links, partitions } = indexCorrections(corrections, scope, unjoined)
  const built = new Map<string, Map<number, number[]> | undefined>()
  return {
    scope,
    isCurrent: true,
    unreadableLines: 0,
    partition(name) {
      const lists = built.get(name) ?? partitions.get(name)?.()
      built.set(name, lists)
      return lists && ((key) => lists.get(key))
    },
    entry(number) {
      const { group, times, lastSaid, reversedBy } = links[number] as Links
      return { group, times, lastSaid, reversedBy, correction: corrections[number] as Correction }
    },
  }
}

function cardFor(correction: Correction, partition: string, unjoined: readonly string[]): Card {
  const { id, at, durable, relates, links, pinned, kind, project } = correction
  const shown = pinned || (!correction.vague && meansSomethingAlone(correction.quote))
  const { words, ...terms } = termsOf(correction)
  const actions = shown && (durable || pinned) ? triggerKeysOf(correction) : []
  const places = correction.global
    ? []
    : [
        facetKey('project'),
        facetKey('project', project),
        facetKey('repository', partitionOf(correction, 'repository', unjoined)),
      ]
  return {
    id,
    at,
    durable: durable || pinned,
    relates,
    links,
    ...candidacyOf(correction, shown),
    partition,
    wording: wordingOf(correction.quote),
    words,
    terms: shown ? terms : undefined,
    // "Why did you stop?" is about one task, and still tells the review that this user minds.
    facets: actions.concat(
      facetKey('searchable'),
      kind && (durable || kind === 'stopped') ? facetKey('kind', kind) : [],
    ),
    storeFacets: actions.concat(places),
  }
}

type Filed = { card: Card; number: number; linked: Linked }
type Postings = Map<number, number[]>

function partitionPostings(items: readonly Filed[]): Postings {
  const postings: Postings = new Map()
  const sameWords = new Map<string, Filed[]>()
  for (const item of items) if (item.card.terms) append(sameWords, item.card.wording, item)

  // Corrections with the same words are indexed once, as the newest, under the keys of them all.
  for (const sayings of sameWords.values()) {
    const { number } = sayings.reduce((a, b) => (supersedes(b.card, a.card) ? b : a))
    const file = (key: number, weight: number): void => {
      const list = postings.get(key)
      const last = list?.[list.length - 1]
      if (!list || last === undefined) postings.set(key, [posting(number, weight)])
      else if (numberOf(last) !== number) list.push(posting(number, weight))
      else if (weight > weightOf(last)) list[list.length - 1] = posting(number, weight)
    }
    for (const { card, linked } of sayings) {
      card.terms?.keys.forEach((key, index) => {
        file(key, card.terms?.weights[index] ?? 0)
      })
      for (const mark of [...card.facets, facetKey('id', card.id)]) file(mark, 1)
      const standing = standingWeight(card, linked)
      if (standing > 0) file(facetKey('standing'), standing)
    }
  }
  return postings
}

function storePostings(items: readonly Filed[]): Postings {
  const postings: Postings = new Map()
  for (const { card, number } of items)
    for (const key of card.storeFacets) append(postings, key, posting(number, 1))
  return postings
}

const supersedes = (a: Card, b: Card): boolean => (a.durable === b.durable ? a.at >= b.at : a.durable)

function standingWeight({ pinned, section, standing }: Card, { habitual }: Linked): number {
  if (pinned) return STANDING_WEIGHTS.pinned
  if (section !== 'lasting') return 0
  if (habitual) return STANDING_WEIGHTS.habitual
  return standing ? STANDING_WEIGHTS.judged : 0
}

function listsOf(postings: Postings): Map<number, number[]> {
  postings.forEach((all, key) => {
    // Among equal weights the newest go first, so reversing leaves the sort little to do.
    const kept = all.length > 1 ? all.reverse().sort(weightiestFirst).slice(0, MAX_POSTINGS) : all
    postings.set(key, [all.length].concat(kept))
  })
  return postings
}
