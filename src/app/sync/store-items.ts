import type { Correction, Place } from '../../core/corrections/correction.ts'
import { movedTo } from '../../core/corrections/place.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import type { UserRule } from '../../core/guard/user-rule.ts'
import { readProposal } from '../../core/improve/proposal.ts'
import { isLearnedId } from '../../core/improve/remedy.ts'
import { asFields, type Fields } from '../../core/json.ts'
import { readRequiredCheck } from '../../core/review/required-check.ts'
import { idOf, kindOf } from '../../core/sync/item.ts'
import { rewriteStore } from '../../store/corrections-writer.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { replaceRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import { forgetLocked } from '../forget/forget.ts'
import { addLearnedRule, editLearnedRules, learnedRules, switchBuiltIn } from '../improve/learned-rules.ts'

/* Writes what other machines have changed into this one's files. The caller holds the store lock. */

export type Change =
  | { key: string; effect: 'add'; fields: Fields; place?: Place }
  /** `patch` has the fields that differ, and `moves` says whether `place` does. */
  | { key: string; effect: 'update'; fields: Fields; place?: Place; patch: Fields; moves: boolean }
  | { key: string; effect: 'remove' }

export function storeCorrections(app: App, changes: readonly Change[]): void {
  if (changes.length === 0) return
  const removed = new Set(changes.flatMap(({ key, effect }) => (effect === 'remove' ? idOf(key) : [])))
  const placed = (place: Place | undefined): Partial<Correction> =>
    place ? { ...movedTo(place), unplaced: place.unplaced } : {}
  const added = changes.filter((change) => change.effect === 'add')
  added.sort((a, b) => Number(a.fields.at) - Number(b.fields.at))

  rewriteStore(app.dataDir, (store) => {
    if (removed.size > 0) forgetLocked(app, store, removed)
    for (const change of changes)
      if (change.effect === 'update')
        store.update(idOf(change.key), { ...change.patch, ...(change.moves && placed(change.place)) })
    // A record of version 0.3 is known by having no `v`.
    for (const { key, fields, place } of added)
      store.add(placed(place), { v: undefined, id: idOf(key), ...fields })
  })
}

/** False for what this version cannot put in force. */
export function storeLearned(app: App, change: Change): boolean {
  const id = idOf(change.key)
  const [fields, folder] = change.effect === 'remove' ? [] : [change.fields, change.place?.folder]
  switch (kindOf(change.key)) {
    case 'rule':
      return storeRule(app, id, fields, folder)
    case 'built-in':
      return storeBuiltIn(app, id, fields, change.effect)
    case 'check': {
      const check = fields && readRequiredCheck({ ...fields, id, folder })
      replaceRequiredChecks(app.dataDir, [id], check ? [check] : [])
      return true
    }
    default:
      return false
  }
}

function storeRule({ dataDir }: App, id: string, fields: Fields | undefined, folder?: string): boolean {
  if (!isLearnedId(id)) return false
  const { match, ...rest } = fields ?? {}
  const rule: UserRule & { id: string } = JSON.parse(
    JSON.stringify({ id, ...asFields(match), ...rest, folder }),
  )
  // Rules on content have a file of their own. An edit, unlike an add, leaves a rule switched off.
  const isInSameFile = (old: UserRule): boolean => !old.content === !rule.content
  if (fields && !learnedRules(dataDir).some((old) => old.id === id && isInSameFile(old)))
    addLearnedRule(dataDir, rule)
  editLearnedRules(dataDir, (old) => (old.id !== id ? old : fields && isInSameFile(old) ? rule : undefined))
  return true
}

function storeBuiltIn(app: App, id: string, fields: Fields | undefined, effect: Change['effect']): boolean {
  if (!PRESETS.strict.some((known) => known === id)) return false
  const remedy = { kind: 'built-in', id }
  const proposal = fields && readProposal({ ...fields, remedy, folder: app.userHome, at: app.now() })
  if (fields && !proposal) return false
  if (effect !== 'update') switchBuiltIn(app.dataDir, id, effect === 'add')
  changeImprovements(app.dataDir, ({ switchedOn }) => ({
    switchedOn: [
      ...switchedOn.filter((each) => each.remedy.kind !== 'built-in' || each.remedy.id !== id),
      ...(proposal ? [proposal] : []),
    ],
  }))
  return true
}
