import { rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'

/** The way to change stored corrections: under the lock, in one write, with the index kept in step. */
export async function changeCorrections<T>(app: App, edit: (store: StoreEditor) => T): Promise<T> {
  const result = await withStoreLock(app, () => rewriteStore(app.home, edit))
  await refreshIndexSoon(app)
  return result
}
