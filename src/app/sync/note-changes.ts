import { existsSync } from 'node:fs'
import type { Place } from '../../core/corrections/correction.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { withMaskedTexts } from '../../core/corrections/written.ts'
import { asFields, asText, type Fields, isSame } from '../../core/json.ts'
import { deleteItems, idOf, kindOf, type LiveItem, revised } from '../../core/sync/item.ts'
import { type ProjectName, readProjectName } from '../../core/sync/project-name.ts'
import { dataFile } from '../../store/data-files.ts'
import { readForgotten } from '../../store/forgotten.ts'
import { renewLocks } from '../../store/lock.ts'
import { type Ledger, withhold } from '../../store/sync-ledger.ts'
import type { App } from '../app.ts'
import { type Holding, type Holdings, isSwitchedOn } from './holdings.ts'

export type NameOf = (place: Place) => ProjectName

/** Enters into the ledger what has been added, changed and deleted on this machine since the last look. */
export function noteChanges(app: App, ledger: Ledger, holdings: Holdings, nameOf: NameOf): void {
  noteDeletions(app, ledger, holdings)
  ledger.unreadableLines = holdings.unreadableLines
  for (const [key, holding] of holdings.byKey) {
    renewLocks()
    if (holding.isQuarantined || (holding.isIgnored && !ledger.held.has(key))) continue
    // Rules outlast a `forget --all`. Anything else that is here again has been put back.
    if (kindOf(key) === 'rule' && ledger.withheld.has(key)) continue
    ledger.withheld.delete(key)

    const before = ledger.items.get(key)
    const known = before && !before.deleted ? before.value : {}
    const project = projectOf(holding, readProjectName(known.project), ledger.held.get(key), nameOf)
    ledger.items.set(key, revised(before, { ...masked(key, holding.fields, known), project }))
    ledger.held.set(key, holding.place?.project ?? '')
  }
}

/** Old and hand-written records are not masked yet. Masking is slow, so what has gone out before is passed over. */
function masked(key: string, fields: Fields, known: Fields): Fields {
  if (kindOf(key) !== 'correction') return fields
  const changed = Object.entries(fields).filter(([name, value]) => !isSame(value, known[name]))
  return changed.length > 0 ? { ...fields, ...withMaskedTexts(Object.fromEntries(changed)) } : fields
}

/**
 * An item keeps its project's name until it is moved, or its first folder gets a remote. Deleting a clone or
 * changing its remote renames nothing.
 */
function projectOf(
  { place }: Holding,
  known: ProjectName | undefined,
  heldUnder: string | undefined,
  nameOf: NameOf,
): ProjectName | undefined {
  if (!place) return undefined
  if (!known || heldUnder !== place.project) return nameOf(place)
  return known.key === place.project && nameOf(place).remote ? nameOf(place) : known
}

/**
 * An item that is missing here is deleted on all machines, unless the cause looks like damage or a local
 * `forget --all`.
 */
function noteDeletions(app: App, ledger: Ledger, holdings: Holdings): void {
  const gone = [...ledger.held.keys()].flatMap((key): [string, LiveItem][] => {
    const item = ledger.items.get(key)
    return item && !item.deleted && !holdings.byKey.has(key) ? [[key, item]] : []
  })
  if (gone.length === 0) return
  const forgotten = readForgotten(app.dataDir)
  const isForgotten = ([key, { value }]: [string, LiveItem]): boolean =>
    kindOf(key) === 'correction' && forgotten.has(fingerprint(asText(value.quote) ?? ''))
  const unexplained = gone.filter((entry) => !isForgotten(entry))
  const isDamaged = holdings.unreadableLines > ledger.unreadableLines
  const isCleared = !isDamaged && looksCleared(app, ledger, holdings, unexplained)
  const exists = (name: 'config.json' | 'guard.json'): boolean => existsSync(dataFile(app.dataDir, name))

  function isLost([key, { value }]: [string, LiveItem]): boolean {
    if (kindOf(key) === 'rule') return !exists(asFields(value.match).content ? 'guard.json' : 'config.json')
    if (kindOf(key) === 'built-in') return isSwitchedOn(app, idOf(key))
    return kindOf(key) === 'correction' && isDamaged
  }
  // A spared item gets no deletion marker, so sync stores it here again.
  const spared = new Set(isCleared ? unexplained : unexplained.filter(isLost))
  for (const [key] of gone) ledger.held.delete(key)
  deleteItems(
    ledger.items,
    gone.flatMap((entry) => (spared.has(entry) ? [] : entry[0])),
  )
  if (isCleared) withhold(ledger, ledger.items.keys())
}

/** Version 0.4 knows nothing of sync, and its `forget --all` means this machine. So does deleting the store. */
function looksCleared(
  { dataDir }: App,
  { held }: Ledger,
  { byKey }: Holdings,
  unexplained: readonly [string, LiveItem][],
): boolean {
  const isCorrection = (key: string): boolean => kindOf(key) === 'correction'
  if ([...held.keys()].some((key) => isCorrection(key) && byKey.has(key))) return false
  // A guess goes when the judge overrules it.
  const { length } = unexplained.filter(([key, { value }]) => isCorrection(key) && value.judge !== 'offline')
  return length > (existsSync(dataFile(dataDir, 'corrections.jsonl')) ? 1 : 0)
}
