import { statSync } from 'node:fs'
import { catalogueInMemory } from '../../core/recall/build-catalogue.ts'
import type { Catalogue } from '../../core/recall/catalogue.ts'
import { correctionsFile, readLines, readStore, readStoreBytes } from '../../store/corrections-file.ts'
import { removeFile } from '../../store/files.ts'
import { indexFile } from '../../store/index-file.ts'
import type { App } from '../app.ts'
import { unjoinedKeys } from '../scope.ts'
import { startWorker } from '../start-worker.ts'
import type { Caller } from './consult.ts'

const MIB = 1024 * 1024

/** A hook ranks this much in memory, about 2,000 corrections, and looks for them in a store this large. */
const MOST_RANKED = 1.5 * MIB
const MOST_SEARCHED = 32 * MIB

export async function catalogueWithoutIndex(
  app: App,
  keys: readonly string[],
  caller: Caller,
  { isDamaged }: { isDamaged: boolean },
): Promise<Catalogue | undefined> {
  const { home, settings } = app
  if (caller === 'command')
    return catalogueInMemory(readStore(home).corrections, settings.scope, unjoinedKeys(app))

  // Its header is sound, so the worker would take it for current.
  if (isDamaged) removeFile(indexFile(home))
  await startWorker(app)

  if ((statSync(correctionsFile(home), { throwIfNoEntry: false })?.size ?? 0) > MOST_SEARCHED)
    return undefined
  const store = readStoreBytes(home)
  const share =
    store.length > MOST_RANKED ? linesHolding(store, [...keys, '"global":true', '"global": true']) : store
  if (share.length > MOST_RANKED) return undefined
  const corrections = readLines(share).flatMap(({ record }) => (record?.quotable ? record.correction : []))
  return catalogueInMemory(corrections, settings.scope, unjoinedKeys(app))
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
