import { fingerprint } from '../corrections/fingerprint.ts'
import { asText, asTexts, type Fields, isSame } from '../json.ts'
import { shortId } from '../text/short-id.ts'

/*
 * What machines exchange. No time of day is compared anywhere: each count below only rises, with each
 * change that a machine makes to what it has seen.
 */

export type Kind = 'correction' | 'rule' | 'built-in' | 'check'

export type LiveItem = {
  /** Rises when something that was deleted is added again. */
  life: number
  value: Fields
  /** How often each field was set or removed. One that is not named was set once, or never. */
  clocks?: Record<string, number>
  /** By the hash of each quote that the item has had: odd while it is in use, even once it is replaced. */
  wordings?: Record<string, number>
  /** Set if two machines reworded one item, and this is the second wording. It names that item. */
  splitFrom?: { key: string; life: number }
  deleted?: undefined
}

export type DeletedItem = {
  life: number
  deleted: true
  /** Keeps an import or a seeding on another machine from bringing the words back. */
  fingerprint?: string
  /** The split-off wordings that the user could see and did not delete. Any other is deleted with the item. */
  spares?: string[]
}

export type Item = LiveItem | DeletedItem

/** By key. An item is never changed in place, so identity tells whether a merge has touched it. */
export type Items = Map<string, Item>

export const keyFor = (kind: Kind, id: string): string => `${kind}:${id}`
export const kindOf = (key: string): string => key.slice(0, key.indexOf(':'))
export const idOf = (key: string): string => key.slice(key.indexOf(':') + 1)

export const fieldNames = (...objects: (Fields | undefined)[]): string[] => [
  ...new Set(objects.flatMap((object) => Object.keys(object ?? {}))),
]

export function clockOf({ clocks, value }: LiveItem, field: string): number {
  const clock = clocks?.[field]
  return typeof clock === 'number' ? clock : Number(value[field] !== undefined)
}

export function wordingsOf({ wordings, value }: LiveItem): Record<string, number> {
  return wordings ?? { [shortId(asText(value.quote) ?? '')]: 1 }
}

/** The item after this machine has given it `value`. The same object if that changes nothing. */
export function revised(before: Item | undefined, value: Fields): LiveItem {
  if (!before || before.deleted) return { life: (before?.life ?? 0) + 1, value }
  // A merge ranks the fields that the user has set, so the list of them must not shrink.
  const marked = asTexts(before.value.edited)
  const isWhole = marked.every((field) => asTexts(value.edited).includes(field))
  const next = isWhole ? value : { ...value, edited: [...new Set([...marked, ...asTexts(value.edited)])] }

  const changed = fieldNames(before.value, next).filter((field) => !isSame(before.value[field], next[field]))
  if (changed.length === 0) return before
  const ticks = changed
    .filter((field) => field !== 'quote' && field !== 'edited')
    .map((field) => [field, clockOf(before, field) + 1])
  return {
    ...before,
    value: next,
    clocks: { ...before.clocks, ...Object.fromEntries(ticks) },
    wordings: changed.includes('quote') ? reworded(before, asText(next.quote) ?? '') : before.wordings,
  }
}

function reworded(before: LiveItem, quote: string): Record<string, number> {
  const wordings = wordingsOf(before)
  const [old, fresh] = [shortId(asText(before.value.quote) ?? ''), shortId(quote)]
  return { ...wordings, [old]: asReplaced(wordings[old]), [fresh]: asInUse(wordings[fresh]) }
}

export const asInUse = (count = 0): number => count | 1
export const asReplaced = (count = 1): number => count + (count % 2)

/** Leaves a marker without text in the place of each of these items. */
export function deleteItems(items: Items, keys: readonly string[]): void {
  const splits = keys.length > 0 ? [...items].filter(([, item]) => !item.deleted && item.splitFrom) : []
  for (const key of keys) {
    const item = items.get(key)
    if (!item || item.deleted) continue
    const spares = splits.flatMap(([other, split]) =>
      !split.deleted && split.splitFrom?.key === key ? other : [],
    )
    items.set(key, { ...markerFor(item), spares: spares.length > 0 ? spares.sort() : undefined })
  }
}

export function markerFor({ life, value }: LiveItem): DeletedItem {
  const quote = asText(value.quote)
  return { life, deleted: true, fingerprint: quote && fingerprint(quote) }
}

/** What was learned no longer names deleted corrections, as after a `forget` on this machine. */
export function dropDeletedSources(items: Items): void {
  for (const [key, item] of items) {
    if (item.deleted || kindOf(key) === 'correction') continue
    const sources = asTexts(item.value.corrections)
    const corrections = sources.filter((id) => !items.get(keyFor('correction', id))?.deleted)
    if (corrections.length === sources.length) continue
    const message = corrections.length > 0 ? item.value.message : undefined
    const goes = corrections.length === 0 && kindOf(key) === 'check'
    items.set(key, goes ? markerFor(item) : revised(item, { ...item.value, corrections, message }))
  }
}
