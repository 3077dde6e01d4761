import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { copyId } from '../core/corrections/correction.ts'
import type { Catalogue, Scope } from '../core/recall/catalogue.ts'
import { hashOf } from '../core/recall/keys.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { correctionsFile, readRecord, readStoreBytes, type StoredRecord } from './corrections-file.ts'
import { unlessMissing } from './files.ts'
import { openIndex } from './index-file.ts'
import { IndexDamage } from './number-table.ts'

export type OpenCatalogue = Catalogue & { close(): void }

/** A record that was edited since the index was built may have grown by this much. */
const GROWTH = 16 * 1024

/**
 * Each quote is read from the store itself and checked against its id, so a deleted one cannot be shown.
 * That also lets an index that is behind go on serving while the next one is built.
 */
export function openCatalogue(home: string, scope: Scope, signature?: string): OpenCatalogue | undefined {
  const index = openIndex(home, scope, signature)
  if (!index) return undefined
  const { isCurrent, unreadableLines, shelf } = index
  let opened: StoreReader | undefined

  function recordAt(offset: number, length: number, idHash: number | undefined): StoredRecord | undefined {
    opened ??= openStore(home)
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
    shelf,
    entry(number) {
      const row = index.row(number)
      const word = (at: number): number => row[at] as number
      const record = recordAt(word(0), word(1), row[2])
      if (!record && isCurrent) throw new IndexDamage()
      if (!record) return undefined
      record.correction.id = copyId(record.correction.id, word(3))
      const reversedBy = Array.from(row.subarray(7))
      return { group: word(4), times: word(5), lastSaid: word(6), reversedBy, correction: record.correction }
    },
    close() {
      index.close()
      opened?.close()
    },
  }
}

type StoreReader = { size: number; read(offset: number, length: number): Buffer; close(): void }

function openStore(home: string): StoreReader {
  const descriptor = unlessMissing(() => openSync(correctionsFile(home), 'r'))
  if (descriptor === undefined) throw new IndexDamage()
  const bytesAt = (offset: number, length: number): Buffer => {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset))
  }
  // Positions count UTF-8 bytes, so a file that an editor saved as UTF-16 has to be converted whole.
  const converted = encodingOf(bytesAt(0, 2)) === 'utf-8' ? undefined : readStoreBytes(home)
  return {
    size: converted?.length ?? fstatSync(descriptor).size,
    read: (offset, length) => converted?.subarray(offset, offset + length) ?? bytesAt(offset, length),
    close: () => closeSync(descriptor),
  }
}
