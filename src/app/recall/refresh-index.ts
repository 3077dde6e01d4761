import { storeSignature, storeSize } from '../../store/corrections-file.ts'
import { removeFile } from '../../store/files.ts'
import { indexFile, isIndexCurrent } from '../../store/index-file.ts'
import { writeIndex } from '../../store/index-writer.ts'
import { type App, startWorker } from '../app.ts'
import { unjoinedKeys } from '../scope.ts'

/** If the store keeps changing, whoever changes it last builds the index too. */
const ATTEMPTS = 3

/** About 400 corrections, which take as long to index as another process takes to start. */
const MOST_BYTES_INDEXED_AT_ONCE = 300 * 1024

/** Rebuilds the index unless it is current. Call it outside the store lock. */
export function refreshIndex(app: App): void {
  const { dataDir, settings } = app
  if (storeSignature(dataDir) === '') removeFile(indexFile(dataDir))
  for (let attempt = 0; attempt < ATTEMPTS && !isIndexCurrent(dataDir, settings.scope); attempt++)
    writeIndex(dataDir, settings.scope, unjoinedKeys(app))
}

/** For a change that someone is waiting for. A large store is indexed in the background. */
export function refreshIndexSoon(app: App): void {
  if (storeSize(app.dataDir) <= MOST_BYTES_INDEXED_AT_ONCE) refreshIndex(app)
  else if (!isIndexCurrent(app.dataDir, app.settings.scope)) startWorker(app, 'index')
}
