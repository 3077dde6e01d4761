import { closeSync, openSync, renameSync, writeFileSync, writeSync } from 'node:fs'
import type { Correction } from '../core/corrections/correction.ts'
import { fileCorrections } from '../core/recall/build-catalogue.ts'
import type { Scope } from '../core/recall/catalogue.ts'
import { hashOf } from '../core/recall/keys.ts'
import { eachLine, readStoreBytes, storeSignature } from './corrections-file.ts'
import { removeFile, unlessMissing } from './files.ts'
import { encodeHeader, HEADER_WORDS, hashesOf, indexFile, stampOf } from './index-file.ts'
import { encodeTable, type TablePlace } from './number-table.ts'

/**
 * Builds the index, and puts it in place unless the store has changed meanwhile. Several processes
 * may do so at once. Unlike `replaceFile` it writes piece by piece, and never creates the data folder.
 */
export function writeIndex(home: string, scope: Scope, unjoined: readonly string[] = []): void {
  const signature = storeSignature(home)
  const temporary = `${indexFile(home)}.${process.pid}.tmp`
  const descriptor = unlessMissing(() => openSync(temporary, 'w', 0o600))
  if (descriptor === undefined) return
  try {
    try {
      writeTables(descriptor, readStoreBytes(home), scope, unjoined, signature)
    } finally {
      closeSync(descriptor)
    }
    if (storeSignature(home) === signature) unlessMissing(() => renameSync(temporary, indexFile(home)))
  } finally {
    removeFile(temporary)
  }
}

function writeTables(
  descriptor: number,
  store: Buffer,
  scope: Scope,
  unjoined: readonly string[],
  signature: string,
): void {
  const rows = new Map<number, number[]>()
  const { links, shelves } = fileCorrections(quotableIn(store, rows), scope, unjoined)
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
  for (const [name, lists] of shelves) {
    const [key, check] = hashesOf(name)
    places.set(key, [...(places.get(key) ?? []), check, ...append(lists())])
  }
  const [shelvesPlace, rowsPlace] = [append(places), append(rows)]
  writeSync(
    descriptor,
    encodeHeader(stampOf(signature, scope), length, shelvesPlace, rowsPlace),
    0,
    HEADER_WORDS * 4,
    0,
  )
}

/** One at a time, since all of a large store's records would not fit the heap. Starts a row for each. */
function* quotableIn(store: Buffer, rows: Map<number, number[]>): Generator<Correction> {
  for (const { offset, bytes, record } of eachLine(store)) {
    if (!record?.quotable) continue
    rows.set(rows.size * 2, [offset, bytes.length, hashOf(record.correction.id)])
    yield record.correction
  }
}
