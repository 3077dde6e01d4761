import { asFields, asTexts, type Fields } from '../core/json.ts'
import type { Item, Items } from '../core/sync/item.ts'
import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'
import { requireStoreLock } from './lock.ts'
import { replaceFile } from './write-file.ts'

/**
 * All that the machines hold between them, as of this one's last sync. Whatever differs from it in the
 * data folder has been changed here since, by any version or by hand.
 */
export type Ledger = {
  items: Items
  /** The items that are stored here, each with the project's key or the folder that it is stored under. */
  held: Map<string, string>
  /** Items that the user wants gone from this machine only, each with its `life` count at that time. */
  withheld: Map<string, number>
  startedAt: number
  /** The fingerprints of what had been forgotten here by then, for which there are no markers. */
  forgottenBefore: string[]
  /** In the store. One more than before is a sign of damage. */
  unreadableLines: number
  /** Fields that a later version wrote, kept as they are. */
  otherFields: Fields
}

export const ledgerFile = (dataDir: string): string => dataFile(dataDir, 'sync-ledger.json')

export function emptyLedger(startedAt: number, forgottenBefore: string[]): Ledger {
  const [items, held, withheld] = [new Map(), new Map(), new Map()]
  return { items, held, withheld, startedAt, forgottenBefore, unreadableLines: 0, otherFields: {} }
}

/** Undefined if it is missing or damaged. The snapshots in the target then make a new one. */
export function readLedger(dataDir: string): Ledger | undefined {
  const { items, held, withheld, startedAt, forgottenBefore, unreadableLines, ...otherFields } =
    readFields(ledgerFile(dataDir)) ?? {}
  if (!items) return undefined
  const asMap = <T>(fields: unknown): Map<string, T> =>
    new Map(Object.entries(asFields(fields) as Record<string, T>))
  return {
    items: asMap<Item>(items),
    held: asMap<string>(held),
    withheld: asMap<number>(withheld),
    startedAt: Number(startedAt),
    forgottenBefore: asTexts(forgottenBefore),
    unreadableLines: Number(unreadableLines),
    otherFields,
  }
}

/** Hold the store lock. */
export function writeLedger(dataDir: string, { otherFields, items, held, withheld, ...rest }: Ledger): void {
  const text = JSON.stringify({
    ...otherFields,
    ...rest,
    items: Object.fromEntries(items),
    held: Object.fromEntries(held),
    withheld: Object.fromEntries(withheld),
  })
  requireStoreLock(dataDir)
  replaceFile(ledgerFile(dataDir), text, { flush: true })
}

/** Takes these items off this machine and leaves them on the others. */
export function withhold({ items, held, withheld }: Ledger, keys: Iterable<string>): void {
  for (const key of [...keys]) {
    const item = items.get(key)
    if (!item || item.deleted) continue
    withheld.set(key, item.life)
    items.delete(key)
    held.delete(key)
  }
}
