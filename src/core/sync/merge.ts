import { asText, asTexts, type Fields, isSame } from '../json.ts'
import { shortId } from '../text/short-id.ts'
import {
  asInUse,
  asReplaced,
  clockOf,
  type DeletedItem,
  fieldNames,
  type Item,
  type Items,
  idOf,
  keyFor,
  type LiveItem,
  markerFor,
  wordingsOf,
} from './item.ts'

/** These are read off the quote, so each of two wordings keeps its own. */
const OF_THE_WORDING = ['point', 'cues']

/** Takes another machine's items into `items`. Machines that have taken each other's, in any order, hold the same. */
export function mergeInto(items: Items, theirs: Iterable<[string, Item]>): void {
  for (const [key, item] of theirs) take(items, key, item)
  deleteUnseenSplits(items)
}

function take(items: Items, key: string, theirs: Item): void {
  const ours = items.get(key)
  if (!ours || theirs.life > ours.life) items.set(key, theirs)
  else if (theirs.life === ours.life && !isSame(ours, theirs)) {
    const merged = mergeOneLife(items, key, ours, theirs)
    if (!isSame(inOrder(merged), inOrder(ours))) items.set(key, merged)
  }
}

/** A deletion wins over every edit that was made without knowing of it. */
function mergeOneLife(items: Items, key: string, a: Item, b: Item): Item {
  if (a.deleted) return b.deleted ? mergeMarkers(a, b) : a
  if (b.deleted) return b
  const merged = mergeFields(a, b)
  if (a.value.quote === undefined) return merged

  const { wordings, kept, other } = mergeWordings(a, b)
  if (other) {
    const hash = hashOf(other)
    const id = shortId(`${idOf(key)} ${a.life} ${hash} ${wordings[hash]}`)
    const splitFrom = { key, life: a.life }
    take(items, keyFor('correction', id), { life: 1, value: other.value, splitFrom })
    for (const field of OF_THE_WORDING) {
      merged.clocks = { ...merged.clocks, [field]: clockOf(merged, field) + 1 }
      merged.value[field] = kept.value[field]
    }
  }
  const isFirstWording = isSame(Object.values(wordings), [1])
  return {
    ...merged,
    value: { ...merged.value, quote: kept.value.quote },
    wordings: isFirstWording ? undefined : wordings,
  }
}

function mergeMarkers(a: DeletedItem, b: DeletedItem): DeletedItem {
  const spares = a.spares?.filter((key) => b.spares?.includes(key))
  const [fingerprint] = [a.fingerprint, b.fingerprint].sort()
  return { life: a.life, deleted: true, fingerprint, spares: spares?.length ? spares : undefined }
}

function mergeFields(a: LiveItem, b: LiveItem): LiveItem {
  const value: Fields = {}
  const clocks: Record<string, number> = {}
  for (const field of fieldNames(a.value, b.value, a.clocks, b.clocks)) {
    const winner = outranks(b, a, field) ? b : a
    const clock = clockOf(winner, field)
    value[field] = field === 'edited' ? mergeEdited(a.value.edited, b.value.edited) : winner.value[field]
    if (field !== 'edited' && clock !== Number(value[field] !== undefined)) clocks[field] = clock
  }
  const hasClocks = Object.keys(clocks).length > 0
  return {
    life: a.life,
    value,
    clocks: hasClocks ? clocks : undefined,
    splitFrom: a.splitFrom ?? b.splitFrom,
  }
}

/**
 * Whether `a` wins a field: the user's edit over a model's, then more changes, then a value over an empty
 * one, then by text.
 */
function outranks(a: LiveItem, b: LiveItem, field: string): boolean {
  const isUsers = ({ value }: LiveItem): number => Number(asTexts(value.edited).includes(field))
  const text = ({ value }: LiveItem): string =>
    (JSON.stringify(value[field]) ?? '').replace(/^(?:false|""|\[\])$/, ' $&')
  return (isUsers(a) - isUsers(b) || clockOf(a, field) - clockOf(b, field) || Number(text(a) > text(b))) > 0
}

function mergeEdited(a: unknown, b: unknown): unknown {
  if (isSame(a, b)) return a
  const both = [...new Set([...asTexts(a), ...asTexts(b)])]
  const whole = [a, b].filter((list) => asTexts(list).length === both.length)
  return whole.length === 1 ? whole[0] : both.sort()
}

const hashOf = ({ value }: LiveItem): string => shortId(asText(value.quote) ?? '')

type Wordings = { wordings: Record<string, number>; kept: LiveItem; other?: LiveItem }

/** A quote is replaced only by an edit made after seeing it. If two edits conflict, `other` is kept beside `kept`. */
function mergeWordings(a: LiveItem, b: LiveItem): Wordings {
  const wordings = { ...wordingsOf(a) }
  for (const [hash, count] of Object.entries(wordingsOf(b)))
    wordings[hash] = Math.max(count, wordings[hash] ?? 0)
  const isInUse = (item: LiveItem): boolean => (wordings[hashOf(item)] ?? 1) % 2 === 1
  const isConflict = a.value.quote !== b.value.quote && isInUse(a) === isInUse(b)
  const [kept, other] = (isConflict ? hashOf(a) > hashOf(b) : isInUse(a)) ? [a, b] : [b, a]
  if (isConflict) wordings[hashOf(other)] = asReplaced(wordings[hashOf(other)])
  wordings[hashOf(kept)] = asInUse(wordings[hashOf(kept)])
  return { wordings, kept, other: isConflict ? other : undefined }
}

/** Whoever forgot a correction meant their own wording of it, even if another machine has since split that off. */
function deleteUnseenSplits(items: Items): void {
  for (let again = true; again; ) {
    again = false
    for (const [key, item] of items) {
      if (item.deleted || !item.splitFrom) continue
      const source = items.get(item.splitFrom.key)
      if (!source?.deleted || source.life !== item.splitFrom.life || source.spares?.includes(key)) continue
      items.set(key, markerFor(item))
      again = true
    }
  }
}

/** For comparing items whose fields were set in another order. */
function inOrder(item: Item): unknown {
  if (item.deleted) return [item.fingerprint, item.spares]
  const sorted = (fields: Fields = {}): unknown[] =>
    Object.keys(fields)
      .sort()
      .flatMap((name) => (fields[name] === undefined ? [] : [name, fields[name]]))
  return [sorted(item.value), sorted(item.clocks), sorted(item.wordings), item.splitFrom]
}
