import type { Correction } from '../../core/corrections/correction.ts'
import { rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'
import { syncSoon } from '../sync/due.ts'

/** The way to change stored corrections: under the lock, in one write, with the index and other machines kept in step. */
export async function changeCorrections<T>(app: App, edit: (store: StoreEditor) => T): Promise<T> {
  const result = await withStoreLock(app, () => rewriteStore(app.dataDir, edit))
  refreshIndexSoon(app)
  syncSoon(app)
  return result
}

export function requireCorrection(store: StoreEditor, id: string): Correction {
  const found = store.find(id)
  if (!found) throw new Error(`no correction has the id "${id}"; the list command shows the ids`)
  return found
}
