import { storeSignature } from '../../store/corrections-file.ts'
import { removeFile } from '../../store/files.ts'
import { indexFile, openIndex } from '../../store/index-file.ts'
import type { App } from '../app.ts'
import { unjoinedKeys } from '../scope.ts'

/** If the store keeps changing, whoever changes it last builds the index too. */
const ATTEMPTS = 3

/** Rebuilds the index unless it is current. Call it after each change, outside the store lock. */
export async function refreshIndex(app: App): Promise<void> {
  const { home, settings } = app
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (storeSignature(home) === '') return removeFile(indexFile(home))
    const current = openIndex(home, settings.scope)
    if (current) return current.close()
    const { writeIndex } = await import('../../store/index-writer.ts')
    writeIndex(home, settings.scope, unjoinedKeys(app))
  }
}
