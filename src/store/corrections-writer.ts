import { realpathSync } from 'node:fs'
import { type Correction, FORMAT_VERSION } from '../core/corrections/correction.ts'
import type { Fields } from '../core/json.ts'
import {
  correctionsFile,
  readLines,
  readStoreBytes,
  type Store,
  type StoredLine,
  storeSignature,
  summarise,
} from './corrections-file.ts'
import { replaceFile, unlessMissing } from './files.ts'

/** The store as it was read, and the changes to make to it. */
export type StoreEditor = Store & {
  add(correction: Correction, otherFields?: Fields): void
  /** A field given as `undefined` is removed. Fields that are not named stay, known to us or not. */
  update(id: string, patch: Partial<Correction>): void
  remove(id: string): void
  removeUnreadable(matches: (line: string) => boolean): void
}

const NEWLINE = Buffer.from('\n')

/**
 * The caller holds the store lock. An editor or version 0.3 does not take it, so `edit` runs again
 * if the file changed meanwhile, and must have no effects of its own that cannot be repeated.
 */
export function rewriteStore<T>(home: string, edit: (store: StoreEditor) => T): T {
  for (;;) {
    const signature = storeSignature(home)
    const { editor, changedContent } = openEditor(readLines(readStoreBytes(home)))
    const result = edit(editor)
    const content = changedContent()
    if (!content) return result
    if (storeSignature(home) !== signature) continue
    const file = correctionsFile(home)
    replaceFile(unlessMissing(() => realpathSync(file)) ?? file, content, { flush: true })
    return result
  }
}

function openEditor(lines: StoredLine[]): { editor: StoreEditor; changedContent(): Buffer | undefined } {
  const added: Fields[] = []
  const patches = new Map<string, Partial<Correction>>()
  const removedIds = new Set<string>()
  const removedLines = new Set<StoredLine>()

  const editor: StoreEditor = {
    ...summarise(lines),
    add: (correction, otherFields) => added.push({ v: FORMAT_VERSION, ...otherFields, ...correction }),
    update: (id, patch) => patches.set(id, { ...patches.get(id), ...patch }),
    remove: (id) => removedIds.add(id),
    removeUnreadable(matches) {
      for (const line of lines) if (!line.record && matches(line.bytes.toString())) removedLines.add(line)
    },
  }

  function rewritten(line: StoredLine): Buffer[] {
    if (!line.record) return removedLines.has(line) ? [] : [line.bytes]
    const { id } = line.record.correction
    if (removedIds.has(id)) return []
    const patch = patches.get(id)
    // The id is written down, because a derived one would change with the quote or the project.
    return [patch ? Buffer.from(JSON.stringify({ ...line.record.fields, id, ...patch })) : line.bytes]
  }

  function changedContent(): Buffer | undefined {
    if (added.length + patches.size + removedIds.size + removedLines.size === 0) return undefined
    const kept = [...lines.flatMap(rewritten), ...added.map((fields) => Buffer.from(JSON.stringify(fields)))]
    return Buffer.concat(kept.flatMap((bytes) => [bytes, NEWLINE]))
  }

  return { editor, changedContent }
}
