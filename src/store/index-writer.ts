import { writeFileSync, writeSync } from 'node:fs'
import { type Correction, originalId } from '../core/corrections/correction.ts'
import { indexCorrections } from '../core/recall/build-index.ts'
import { hashOf } from '../core/recall/keys.ts'
import type { RecallScope } from '../core/recall/search-index.ts'
import { maskSecrets } from '../core/text/secrets.ts'
import { readStoreBytes, recordsIn, storeSignature } from './corrections-file.ts'
import { encodeHeader, HEADER_WORDS, hashesOf, type IndexedStore, indexFile } from './index-file.ts'
import { linesOf } from './json-lines.ts'
import { renewLocks } from './lock.ts'
import { encodeTable, type TablePlace } from './number-table.ts'
import { replaceFile } from './write-file.ts'

/** Builds the index, and puts it in place unless the store has changed meanwhile. Several processes may do so at once. */
export function writeIndex(dataDir: string, scope: RecallScope, unjoined: readonly string[] = []): void {
  const signature = storeSignature(dataDir)
  if (signature === '') return
  replaceFile(
    indexFile(dataDir),
    (file) => writeTables(file, readStoreBytes(dataDir), scope, unjoined, signature),
    {
      isStillWanted: () => storeSignature(dataDir) === signature,
    },
  )
}

function writeTables(
  descriptor: number,
  store: Buffer,
  scope: RecallScope,
  unjoined: readonly string[],
  signature: string,
): void {
  const indexed: IndexedStore = { signature, bytes: store.length, unreadableLines: 0 }
  const rows = new Map<number, number[]>()
  const { links, partitions } = indexCorrections(quotableIn(store, rows, indexed), scope, unjoined)
  for (const [number, { group, times, lastSaid, reversedBy }] of links.entries()) {
    rows.set(number * 2, (rows.get(number * 2) ?? []).concat(group, times, lastSaid, reversedBy))
  }

  let length = HEADER_WORDS
  writeFileSync(descriptor, new Int32Array(HEADER_WORDS))
  function append(lists: ReadonlyMap<number, readonly number[]>): TablePlace {
    const { words, place } = encodeTable(lists, length)
    writeFileSync(descriptor, new Uint8Array(words.buffer))
    length += words.length
    return place
  }

  const places = new Map<number, number[]>()
  for (const [name, lists] of partitions) {
    renewLocks()
    const [key, check] = hashesOf(name)
    places.set(key, [...(places.get(key) ?? []), check, ...append(lists())])
  }
  const [partitionsPlace, rowsPlace] = [append(places), append(rows)]
  writeSync(
    descriptor,
    encodeHeader(scope, indexed, length, partitionsPlace, rowsPlace),
    0,
    HEADER_WORDS * 4,
    0,
  )
}

/** Starts a row for each, and counts the lines that are no records. */
function* quotableIn(
  store: Buffer,
  rows: Map<number, number[]>,
  indexed: IndexedStore,
): Generator<Correction> {
  for (const { offset, bytes, record } of recordsIn(linesOf(store))) {
    if (!record) indexed.unreadableLines++
    if (!record?.quotable) continue
    const { id, quote } = record.correction
    rows.set(rows.size * 2, [
      offset,
      bytes.length,
      hashOf(record.copy > 1 ? originalId(id) : id),
      record.copy,
      Number(maskSecrets(quote) === quote),
    ])
    yield record.correction
  }
}
