import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { asText } from '../../core/json.ts'
import { messageOf } from '../../core/result.ts'
import { dropDeletedSources, type Item, type Items, idOf, kindOf, revised } from '../../core/sync/item.ts'
import { mergeInto } from '../../core/sync/merge.ts'
import { isUsable } from '../../core/sync/snapshot.ts'
import { addForgotten, readForgotten } from '../../store/forgotten.ts'
import { renewLocks } from '../../store/lock.ts'
import { emptyLedger, type Ledger, readLedger, writeLedger } from '../../store/sync-ledger.ts'
import { filesSignature, type Unattached } from '../../store/sync-state.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { foldersOf, readHoldings } from './holdings.ts'
import { noteChanges } from './note-changes.ts'
import { planChanges } from './plan-changes.ts'
import { projectLocator, projectNamer, type Whereabouts } from './project-names.ts'
import { type Change, storeCorrections, storeLearned } from './store-items.ts'

export type Reconciled = {
  /** What this machine's snapshot is to hold. */
  outgoing: [string, Item][]
  /** What was written into this machine's files. */
  changes: Change[]
  unattached: Unattached[]
  withheld: number
  problems: string[]
  /** The `filesSignature` that the ledger now matches. */
  signature: string
}

type Incoming = { snapshots: readonly [string, Item][][]; restore?: boolean }

/**
 * Brings the ledger and this machine's files into step with each other and with the snapshots. Hold the
 * store lock. The ledger is written last: after a crash, what was stored here looks like a change of this
 * machine's own that is no later than the real one, and merges with it.
 */
export function reconcile(opened: App, { snapshots, restore }: Incoming, where: Whereabouts): Reconciled {
  const app = withCurrentSettings(opened)
  const { dataDir } = app
  const problems = new Set<string>()
  const nameOf = projectNamer(app, where)
  const forgotten = readForgotten(dataDir)
  const ledger = readLedger(dataDir) ?? emptyLedger(app.now(), [...forgotten])
  const { items, held } = ledger
  let signature = filesSignature(dataDir)
  const holdings = readHoldings(app)
  noteChanges(app, ledger, holdings, nameOf)
  if (restore) {
    ledger.withheld.clear()
    ledger.forgottenBefore = []
    noteChanges(app, ledger, holdings, nameOf)
  }

  const before = new Map(items)
  for (const snapshot of snapshots) mergeInto(items, admitted(ledger, snapshot, problems))
  const fingerprints = clearForgottenWords(items, before, forgotten)

  const locate = projectLocator(app, where, foldersOf(holdings))
  const plan = planChanges(app, { items, before }, holdings, locate)
  const changes = store(app, plan.changes, problems)
  const alreadyAdded = readForgotten(dataDir)
  addForgotten(
    dataDir,
    fingerprints.filter((each) => !alreadyAdded.has(each)),
  )
  if (changes.length > 0) {
    for (const change of changes)
      if (change.effect === 'remove') held.delete(change.key)
      else held.set(change.key, change.place?.project ?? '')
    // Forgetting a correction also changes the records and rules around it.
    signature = filesSignature(dataDir)
    const current = withCurrentSettings(app)
    noteChanges(current, ledger, readHoldings(current), nameOf)
  }
  const isUntouched = signature === filesSignature(dataDir)
  writeLedger(dataDir, ledger)
  return {
    outgoing: [...items].filter(([key]) => !plan.ignored.has(key)),
    changes,
    unattached: plan.unattached,
    withheld: [...ledger.withheld.keys()].filter((key) => kindOf(key) === 'correction').length,
    problems: [...problems],
    signature: isUntouched ? filesSignature(dataDir) : '',
  }
}

/** Leaves out what this version cannot store, and what the user has had this machine forget on its own. */
function* admitted(
  { items, withheld, startedAt, forgottenBefore }: Ledger,
  snapshot: readonly [string, Item][],
  problems: Set<string>,
): Generator<[string, Item]> {
  const forgotten = new Set(forgottenBefore)
  for (const [key, item] of snapshot) {
    renewLocks()
    if (item.deleted) withheld.delete(key)
    else if (!isUsable(key, item.value)) {
      problems.add(`${kindOf(key)} ${idOf(key)} from another machine is not valid here; update otw`)
      continue
    } else {
      // The other machine may hold an old copy of what was forgotten here before sync began.
      const isOldCopy =
        !items.has(key) && Number(item.value.at) < startedAt && isAmong(forgotten, item.value.quote)
      if (isOldCopy || withheld.has(key)) withheld.set(key, Math.max(item.life, withheld.get(key) ?? 0))
    }
    if (!withheld.has(key)) yield [key, item]
  }
}

function isAmong(forgotten: ReadonlySet<string>, words: unknown): boolean {
  const text = asText(words)
  return forgotten.size > 0 && text !== undefined && forgotten.has(fingerprint(text))
}

/** Takes forgotten words out of what has just arrived. Returns the fingerprints that came with deletions. */
function clearForgottenWords(items: Items, before: Items, forgottenHere: ReadonlySet<string>): string[] {
  const arrived = [...items].filter(([key, item]) => item !== before.get(key))
  const fingerprints = arrived.flatMap(([, item]) => (item.deleted && item.fingerprint) || [])
  const forgotten = new Set([...forgottenHere, ...fingerprints])
  // A correction's request is the message before it, and that may be a forgotten one.
  for (const [key, item] of arrived)
    if (!item.deleted && isAmong(forgotten, item.value.about))
      items.set(key, revised(item, { ...item.value, about: '' }))
  dropDeletedSources(items)
  return fingerprints
}

/** Returns the changes that were made. A rule that cannot be added waits in the ledger, and holds nothing else up. */
function store(app: App, changes: readonly Change[], problems: Set<string>): Change[] {
  const isCorrection = ({ key }: Change): boolean => kindOf(key) === 'correction'
  storeCorrections(app, changes.filter(isCorrection))
  return changes.filter((change) => {
    try {
      return isCorrection(change) || storeLearned(app, change)
    } catch (cause) {
      if (change.effect !== 'add') throw cause
      problems.add(`${kindOf(change.key)} ${idOf(change.key)} is not in force here: ${messageOf(cause)}`)
      return false
    }
  })
}
