import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { copyId } from '../core/corrections/correction.ts'
import { hashOf } from '../core/recall/keys.ts'
import type { RecallScope, SearchIndex } from '../core/recall/search-index.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { correctionsFile, readRecord, readStoreBytes, type StoredRecord } from './corrections-file.ts'
import { unlessMissing } from './files.ts'
import { openIndex } from './index-file.ts'
import { IndexDamage } from './number-table.ts'

export type OpenSearchIndex = SearchIndex & { close(): void }

/** A record that was edited since the index was built may have grown by this much. */
const GROWTH = 16 * 1024

/**
 * Each quote is read from the store itself and checked against its id, so a deleted one cannot be shown.
 * That also lets an index that is behind go on serving while the next one is built.
 */
export function openSearchIndex(
  dataDir: string,
  scope: RecallScope,
  signature?: string,
): OpenSearchIndex | undefined {
  const index = openIndex(dataDir, scope, signature)
  if (!index) return undefined
  const { isCurrent, unreadableLines, partition } = index
  let opened: StoreReader | undefined

  function recordAt(offset: number, length: number, idHash: number | undefined): StoredRecord | undefined {
    opened ??= openStore(dataDir)
    const store = opened
    const checked = (bytes: Buffer): StoredRecord | undefined => {
      const record = readRecord(bytes)
      return record?.quotable && hashOf(record.correction.id) === idHash ? record : undefined
    }
    if (isCurrent) return checked(store.read(offset, length))
    const lineAt = (start: number): Buffer => {
      const bytes = store.read(Math.max(0, start), length + GROWTH)
      return bytes.subarray(0, bytes.indexOf(0x0a) + 1 || bytes.length)
    }
    // After a change to one record, those below it have moved by just as much as the file has grown.
    return checked(lineAt(offset)) ?? checked(lineAt(offset + store.size - (index?.storeBytes ?? 0)))
  }

  return {
    scope,
    isCurrent,
    unreadableLines,
    partition,
    entry(number) {
      const row = index.row(number)
      const word = (at: number): number => row[at] as number
      const record = recordAt(word(0), word(1), row[2])
      if (!record && isCurrent) throw new IndexDamage()
      if (!record) return undefined
      record.correction.id = copyId(record.correction.id, word(3))
      const reversedBy = Array.from(row.subarray(8))
      // The quote may have been edited since an index that is behind was built.
      const hasNoSecret = isCurrent && word(4) === 1
      return {
        group: word(5),
        times: word(6),
        lastSaid: word(7),
        reversedBy,
        correction: record.correction,
        hasNoSecret,
      }
    },
    close() {
      index.close()
      opened?.close()
    },
  }
}

type StoreReader = { size: number; read(offset: number, length: number): Buffer; close(): void }

function openStore(dataDir: string): StoreReader {
  const descriptor = unlessMissing(() => openSync(correctionsFile(dataDir), 'r'))
  if (descriptor === undefined) throw new IndexDamage()
  const bytesAt = (offset: number, length: number): Buffer => {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset))
  }
  // Positions count UTF-8 bytes, so a file that an editor saved as UTF-16 has to be converted whole.
  const converted = encodingOf(bytesAt(0, 2)) === 'utf-8' ? undefined : readStoreBytes(dataDir)
  return {
    size: converted?.length ?? fstatSync(descriptor).size,
    read: (offset, length) => converted?.subarray(offset, offset + length) ?? bytesAt(offset, length),
    close: () => closeSync(descriptor),
  }
}
