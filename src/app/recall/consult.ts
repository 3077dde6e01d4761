import { type Catalogue, type View, viewOf } from '../../core/recall/catalogue.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openCatalogue } from '../../store/index-catalogue.ts'
import { isDamage } from '../../store/number-table.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { scopeOf } from '../scope.ts'

/** A hook has the index rebuilt and will not wait for a large store. A command waits, and writes nothing. */
export type Caller = 'hook' | 'command'

/**
 * Puts a question to the corrections in scope, through the index if it is sound and from memory if not.
 * The question may be asked twice, so it must have no effects. Undefined with no store, and for a
 * hook while a large store has no index.
 */
export async function consult<T>(
  app: App,
  project: Project,
  caller: Caller,
  question: (view: View, around: { catalogue: Catalogue; subfolder: string }) => T,
): Promise<T | undefined> {
  const signature = storeSignature(app.home)
  if (signature === '') return undefined
  const { scope } = app.settings
  const { keys, subfolder } = scopeOf(app, project)
  const indexed = openCatalogue(app.home, scope, signature)
  try {
    if (indexed) return question(viewOf(indexed, keys), { catalogue: indexed, subfolder })
  } catch (cause) {
    if (!isDamage(cause)) throw cause
  } finally {
    indexed?.close()
  }
  const { catalogueWithoutIndex } = await import('./without-index.ts')
  const catalogue = await catalogueWithoutIndex(app, keys, caller, { isDamaged: indexed !== undefined })
  return catalogue && question(viewOf(catalogue, keys), { catalogue, subfolder })
}
