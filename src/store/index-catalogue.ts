import { closeSync, openSync, readSync } from 'node:fs'
import type { Catalogue, Scope } from '../core/recall/catalogue.ts'
import { hashOf } from '../core/recall/keys.ts'
import { encodingOf } from '../core/text/encoding.ts'
import { correctionsFile, readRecord, readStoreBytes } from './corrections-file.ts'
import { unlessMissing } from './files.ts'
import { openIndex } from './index-file.ts'
import { damage } from './number-table.ts'

export type OpenCatalogue = Catalogue & { close(): void }

/** Undefined unless the index is current. Each quote is read from the store itself, and checked again. */
export function openCatalogue(home: string, scope: Scope, signature?: string): OpenCatalogue | undefined {
  const index = openIndex(home, scope, signature)
  if (!index) return undefined
  let store: StoreReader | undefined
  return {
    scope,
    shelf: index.shelf,
    entry(number) {
      const [offset = 0, length = 0, idHash, group = 0, times = 1, lastSaid = 0, ...reversedBy] =
        index.row(number)
      store ??= openStore(home)
      const record = readRecord(store.read(offset, length))
      if (!record?.quotable || hashOf(record.correction.id) !== idHash) throw damage()
      return { group, times, lastSaid, reversedBy, correction: record.correction }
    },
    close() {
      index.close()
      store?.close()
    },
  }
}

type StoreReader = { read(offset: number, length: number): string; close(): void }

function openStore(home: string): StoreReader {
  const descriptor = unlessMissing(() => openSync(correctionsFile(home), 'r'))
  if (descriptor === undefined) throw damage()
  const bytesAt = (offset: number, length: number): Buffer => {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset))
  }
  // Positions count UTF-8 bytes, so a file that an editor saved as UTF-16 has to be converted whole.
  const converted = encodingOf(bytesAt(0, 2)) === 'utf-8' ? undefined : readStoreBytes(home)
  return {
    read: (offset, length) =>
      (converted?.subarray(offset, offset + length) ?? bytesAt(offset, length)).toString(),
    close: () => closeSync(descriptor),
  }
}
