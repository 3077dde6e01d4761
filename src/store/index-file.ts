import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { hashOf } from '../core/recall/keys.ts'
import type { Partition, RecallScope } from '../core/recall/search-index.ts'
import { storeSignature } from './corrections-file.ts'
import { dataFile } from './data-files.ts'
import { unlessMissing } from './files.ts'
import { checksum, IndexDamage, openTable, type ReadWords, type TablePlace } from './number-table.ts'

/*
 * The search index holds hashes and positions in `corrections.jsonl`, and no text: a quote that has
 * been deleted there cannot be shown from here. After a header come number tables:
 *
 *   one per partition   key -> list of postings
 *   partitions         hash of a partition's name -> its table's place, and a second hash of the name
 *   rows            twice a correction's number -> byte offset, length, hash of its id, copy number,
 *                   whether it is free of secrets, and its links
 */

/** Raise this with any change to the layout, to what a correction is filed under, or to what counts as a secret. */
export const INDEX_EDITION = 4

export const HEADER_WORDS = 11

export const indexFile = (dataDir: string): string => dataFile(dataDir, 'index.bin')

/** What an index says of the store that it was built from. */
export type IndexedStore = { signature: string; bytes: number; unreadableLines: number }

export type IndexFile = {
  /** False once the store has changed. */
  isCurrent: boolean
  storeBytes: number
  unreadableLines: number
  partition(name: string): Partition | undefined
  row(number: number): Int32Array
  close(): void
}

/** 60 bits, where a collision would mean more than a stray match. */
export const hashesOf = (text: string): [number, number] => [hashOf(text), hashOf(`${text.length}${text}`)]

const editionOf = (scope: RecallScope): number => hashOf(`${INDEX_EDITION} ${scope}`)

export function encodeHeader(
  scope: RecallScope,
  { signature, bytes, unreadableLines }: IndexedStore,
  length: number,
  partitions: TablePlace,
  rows: TablePlace,
): Int32Array {
  const header = Int32Array.of(
    editionOf(scope),
    length,
    ...hashesOf(signature),
    bytes,
    unreadableLines,
    ...partitions,
    ...rows,
    0,
  )
  header[HEADER_WORDS - 1] = checksum(0, header, 0, HEADER_WORDS - 1)
  return header
}

/** Undefined unless there is an index of this edition and scope. Reads throw if they meet damage. */
export function openIndex(
  dataDir: string,
  scope: RecallScope,
  signature = storeSignature(dataDir),
): IndexFile | undefined {
  const stats = statSync(indexFile(dataDir), { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size < HEADER_WORDS * 4) return undefined
  const descriptor = unlessMissing(() => openSync(indexFile(dataDir), 'r'))
  if (descriptor === undefined) return undefined
  const length = stats.size / 4

  const read: ReadWords = (position, count) => {
    if (position < 0 || count < 1 || position + count > length) throw new IndexDamage()
    const words = new Int32Array(count)
    if (readSync(descriptor, words, 0, count * 4, position * 4) < count * 4) throw new IndexDamage()
    return words
  }

  const header = new Int32Array(HEADER_WORDS)
  readSync(descriptor, header, 0, HEADER_WORDS * 4, 0)
  const isSound = header[HEADER_WORDS - 1] === checksum(0, header, 0, HEADER_WORDS - 1)
  if (!isSound || header[0] !== editionOf(scope) || header[1] !== length) {
    closeSync(descriptor)
    return undefined
  }

  const findPartitions = openTable(read, placeAt(header, 6))
  const findRow = openTable(read, placeAt(header, 8))
  return {
    isCurrent: placeAt(header, 2).join() === hashesOf(signature).join(),
    storeBytes: header[4] as number,
    unreadableLines: header[5] as number,
    partition(name) {
      const [key, check] = hashesOf(name)
      const found = findPartitions(key) ?? new Int32Array(0)
      for (let at = 0; at < found.length; at += 3) {
        if (found[at] === check) return openTable(read, placeAt(found, at + 1))
      }
      return undefined
    },
    row(number) {
      const row = findRow(number * 2)
      if (!row) throw new IndexDamage()
      return row
    },
    close: () => closeSync(descriptor),
  }
}

const placeAt = (words: Int32Array, at: number): TablePlace => [words[at] as number, words[at + 1] as number]

export function isIndexCurrent(dataDir: string, scope: RecallScope): boolean {
  const index = openIndex(dataDir, scope)
  index?.close()
  return index?.isCurrent === true
}
