import { indexInMemory } from '../../core/recall/build-index.ts'
import { type IndexView, type SearchIndex, viewOf } from '../../core/recall/search-index.ts'
import {
  readStoreBytes,
  recordsIn,
  storeSignature,
  storeSize,
  summarise,
} from '../../store/corrections-file.ts'
import { removeFile } from '../../store/files.ts'
import { indexFile } from '../../store/index-file.ts'
import { openSearchIndex } from '../../store/index-reader.ts'
import { linesOf } from '../../store/json-lines.ts'
import { IndexDamage } from '../../store/number-table.ts'
import type { Project } from '../../store/project.ts'
import { MIB } from '../../store/user-file.ts'
import { type App, startWorker } from '../app.ts'
import { scopeOf, unjoinedKeys } from '../scope.ts'

/**
 * What to do while the index is behind. A command reads the whole store and writes nothing. A hook has
 * the index rebuilt, and reads only a small store. The worker makes do with the index that there is.
 */
export type Caller = 'hook' | 'command' | 'worker'

export type Searched = {
  searchIndex: SearchIndex
  subfolder: string
  /** The signature of the store that was searched. Empty if the latest changes are missing. */
  signature: string
}

/**
 * Without a current index, a hook ranks at most `MOST_RANKED` bytes (about 2,000 corrections), which it picks
 * from a store of at most `MOST_SCANNED`.
 */
const MOST_RANKED = 1.5 * MIB
const MOST_SCANNED = 32 * MIB

/**
 * Runs a query on the corrections in scope. It may run twice, so it must have no effects that matter.
 * Undefined with no store, and for a hook while a large store has no index at all.
 */
export function queryIndex<T>(
  app: App,
  project: Project,
  caller: Caller,
  query: (view: IndexView, searched: Searched) => T,
): T | undefined {
  const signature = storeSignature(app.dataDir)
  if (signature === '') return undefined
  const { keys, subfolder } = scopeOf(app, project)
  const run = (searchIndex: SearchIndex | undefined): T | undefined =>
    searchIndex &&
    query(viewOf(searchIndex, keys), {
      searchIndex,
      subfolder,
      signature: searchIndex.isCurrent ? signature : '',
    })

  function inMemory(): SearchIndex | undefined {
    if (caller === 'hook') startWorker(app)
    return caller === 'command' ? indexOfLines(app, readStoreBytes(app.dataDir)) : smallIndex(app, keys)
  }

  const indexed = openSearchIndex(app.dataDir, app.settings.scope, signature)
  try {
    const serves = indexed && (indexed.isCurrent || caller === 'worker')
    return run(serves ? indexed : (inMemory() ?? indexed))
  } catch (cause) {
    if (!(cause instanceof IndexDamage)) throw cause
    // Delete the damaged index: its header is intact, so the worker would not rebuild it.
    if (caller !== 'command') removeFile(indexFile(app.dataDir))
    return run(inMemory())
  } finally {
    indexed?.close()
  }
}

function smallIndex(app: App, keys: readonly string[]): SearchIndex | undefined {
  if (storeSize(app.dataDir) > MOST_SCANNED) return undefined
  const store = readStoreBytes(app.dataDir)
  const share =
    store.length > MOST_RANKED ? linesHolding(store, [...keys, '"global":true', '"global": true']) : store
  return share.length > MOST_RANKED ? undefined : indexOfLines(app, share)
}

function indexOfLines(app: App, content: Buffer): SearchIndex {
  const { corrections, unreadableLines } = summarise(recordsIn(linesOf(content)))
  const searchIndex = indexInMemory(corrections, app.settings.scope, unjoinedKeys(app))
  return { ...searchIndex, unreadableLines: unreadableLines.length }
}

function linesHolding(store: Buffer, texts: readonly string[]): Buffer {
  const ends = new Map<number, number>()
  for (const text of texts) {
    for (let at = store.indexOf(text); at >= 0; ) {
      const end = store.indexOf(0x0a, at) + 1 || store.length
      ends.set(store.lastIndexOf(0x0a, at) + 1, end)
      at = store.indexOf(text, end)
    }
  }
  return Buffer.concat([...ends].sort(([a], [b]) => a - b).map(([start, end]) => store.subarray(start, end)))
}
