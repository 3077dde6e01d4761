import type { Correction } from '../../core/corrections/correction.ts'
import type { Store } from '../../store/corrections-file.ts'

/** Looks among the quarantined records too, so that they can be forgotten. */
export function requireCorrection(store: Store, id: string): Correction {
  const hasId = (correction: Correction): boolean => correction.id === id
  const found = store.corrections.find(hasId) ?? store.quarantined.find(hasId)
  if (!found) throw new Error(`no correction has the id "${id}"; the list command shows the ids`)
  return found
}
