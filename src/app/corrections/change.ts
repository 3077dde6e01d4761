import { rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { refreshIndex } from '../recall/refresh-index.ts'

/** The way to change stored corrections: under the lock, in one write, with the index kept in step. */
export async function changeCorrections<T>(app: App, edit: (store: StoreEditor) => T): Promise<T> {
  const result = await withStoreLock(app.home, () => rewriteStore(app.home, edit))
  await refreshIndex(app)
  return result
}
