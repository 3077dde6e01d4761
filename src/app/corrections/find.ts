import type { Correction } from '../../core/corrections/correction.ts'
import type { StoreEditor } from '../../store/corrections-writer.ts'

export function requireCorrection(store: StoreEditor, id: string): Correction {
  const found = store.find(id)
  if (!found) throw new Error(`no correction has the id "${id}"; the list command shows the ids`)
  return found
}
