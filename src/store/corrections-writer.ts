import { writeFileSync } from 'node:fs'
import {
  type Correction,
  FORMAT_VERSION,
  originalId,
  withCuesAwaited,
} from '../core/corrections/correction.ts'
import type { Fields } from '../core/json.ts'
import {
  correctionsFile,
  readStoreBytes,
  recordsIn,
  type StoredLine,
  storeSignature,
  summarise,
} from './corrections-file.ts'
import { bytesOf, joinLines, type Line, linesOf } from './json-lines.ts'
import { requireStoreLock } from './lock.ts'
import { replaceFile } from './write-file.ts'

/** The store as it was read, and the changes to make to it. Lines are parsed only when they are asked for. */
export type StoreEditor = {
  readonly corrections: Correction[]
  readonly quarantined: Correction[]
  /** Every line, one at a time. */
  lines(): Iterable<StoredLine>
  /** At least the lines in which any of these texts stands as JSON writes it. Far quicker than reading all. */
  linesHolding(texts: readonly string[]): StoredLine[]
  /** Looks among the quarantined records too. */
  find(id: string): Correction | undefined
  add(correction: Partial<Correction>, otherFields?: Fields): void
  /** A field given as `undefined` is removed. Fields that are not named stay, known to us or not. */
  update(id: string, patch: Partial<Correction>): void
  remove(id: string): void
  removeLine(line: Line): void
}

type OpenEditor = { editor: StoreEditor; changedLines(): Iterable<Buffer> | undefined }

const LINES_PER_WRITE = 1000
/** With more ids than this, reading every line once is quicker than a search for each. */
const MOST_SEARCHED = 20

/**
 * The caller holds the store lock. An editor or version 0.3 does not take it, so `edit` runs again
 * if the file changed meanwhile, and must have no effects of its own that cannot be repeated.
 */
export function rewriteStore<T>(dataDir: string, edit: (store: StoreEditor) => T): T {
  for (;;) {
    const signature = storeSignature(dataDir)
    const { editor, changedLines } = openEditor(readStoreBytes(dataDir))
    const result = edit(editor)
    const lines = changedLines()
    if (!lines) return result
    function isStillWanted(): boolean {
      requireStoreLock(dataDir)
      return storeSignature(dataDir) === signature
    }
    if (
      replaceFile(correctionsFile(dataDir), (file) => writeLines(file, lines), { flush: true, isStillWanted })
    )
      return result
  }
}

/** For a preview. Its changes are never written. */
export function previewStore(dataDir: string): StoreEditor {
  return openEditor(readStoreBytes(dataDir)).editor
}

function writeLines(descriptor: number, lines: Iterable<Buffer>): void {
  const batch: Buffer[] = []
  for (const line of lines)
    if (batch.push(line) === LINES_PER_WRITE) writeFileSync(descriptor, joinLines(batch.splice(0)))
  writeFileSync(descriptor, joinLines(batch))
}

function openEditor(content: Buffer): OpenEditor {
  const added: Buffer[] = []
  const patches = new Map<string, Partial<Correction> | undefined>()
  const removedOffsets = new Set<number>()
  let summary: ReturnType<typeof summarise> | undefined
  const lines = (): Iterable<StoredLine> => recordsIn(linesOf(content))

  function* linesAround(texts: readonly string[]): Generator<Line> {
    const positions: number[] = []
    for (const text of texts.filter(Boolean).map((each) => JSON.stringify(each).slice(1, -1)))
      for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1)) positions.push(at)
    positions.sort((a, b) => b - a)
    for (const line of linesOf(content)) {
      const isBefore = (): boolean => (positions.at(-1) ?? content.length) < line.offset + line.bytes.length
      if (positions.length === 0) return
      if (isBefore()) yield line
      while (isBefore()) positions.pop()
    }
  }

  /** The records with these ids and their copies. An id that no line spells out is derived from a line's content. */
  function linesOfIds(ids: readonly string[]): Iterable<StoredLine> {
    if (ids.length > MOST_SEARCHED) return lines()
    const found = [...recordsIn(linesAround(ids.map(originalId)))]
    return ids.every((id) => found.some(({ record }) => record?.correction.id === id)) ? found : lines()
  }

  const editor: StoreEditor = {
    get corrections() {
      summary ??= summarise(lines())
      return summary.corrections
    },
    get quarantined() {
      summary ??= summarise(lines())
      return summary.quarantined
    },
    lines,
    linesHolding(texts) {
      if (texts.length > MOST_SEARCHED) return [...lines()]
      const ids = [...recordsIn(linesAround(texts))].flatMap(({ record }) => record?.correction.id ?? [])
      // With the lines that share their ids, so that a copy is known as one.
      return ids.length > MOST_SEARCHED
        ? [...lines()]
        : [...recordsIn(linesAround([...texts, ...ids.map(originalId)]))]
    },
    find(id) {
      for (const { record } of linesOfIds([id])) if (record?.correction.id === id) return record.correction
      return undefined
    },
    add: (correction, otherFields) =>
      added.push(bytesOf(withCuesAwaited({ v: FORMAT_VERSION, ...otherFields, ...correction }))),
    update(id, patch) {
      if (!patches.has(id) || patches.get(id)) patches.set(id, { ...patches.get(id), ...patch })
    },
    remove: (id) => patches.set(id, undefined),
    removeLine: ({ offset }) => removedOffsets.add(offset),
  }

  function* rewritten(): Generator<Buffer> {
    const replacements = new Map<number, Buffer>()
    for (const { record, offset } of patches.size > 0 ? linesOfIds([...patches.keys()]) : []) {
      if (!record) continue
      const { id } = record.correction
      const patch = patches.get(id)
      if (patches.has(id) && !patch) removedOffsets.add(offset)
      // The id is written down, because a derived one would change with the record or the lines above it.
      else if (patch || record.copy > 1)
        replacements.set(offset, bytesOf(withCuesAwaited({ ...record.fields, id, ...patch })))
    }
    for (const { offset, bytes } of linesOf(content))
      if (!removedOffsets.has(offset)) yield replacements.get(offset) ?? bytes
    yield* added
  }
  return {
    editor,
    changedLines: () => (added.length + patches.size + removedOffsets.size > 0 ? rewritten() : undefined),
  }
}
