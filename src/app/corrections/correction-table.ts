import type { Correction, Kind } from '../../core/corrections/correction.ts'
import { isGuess } from '../../core/corrections/lasting.ts'
import { linkedIds } from '../../core/corrections/links.ts'
import { matcherFor, type Searchable, searchable } from '../../core/recall/text-search.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { scopeOf } from '../scope.ts'
import { authorsId, filesSharing } from '../share/list.ts'
import { type Listed, listCorrections } from './list.ts'

/** A correction with what the rest of the store says of it. */
export type Row = Listed & {
  /** No model has judged it, and the user has not said whether it lasts. */
  guessed?: true
  /** It is shared with the team. */
  shared?: true
}

/** `related` are the corrections that it points to, or that take it back. */
export type ShownRow = Row & { related: Pick<Correction, 'id' | 'quote'>[] }

const HAS_MARK = {
  pinned: ({ pinned }) => pinned,
  global: ({ global }) => global,
  'one-task': ({ durable }) => !durable,
  guessed: ({ guessed }) => guessed,
  reversed: ({ reversedBy }) => reversedBy.length > 0,
  shared: ({ shared }) => shared,
} satisfies Record<string, (row: Row) => unknown>

export type Mark = keyof typeof HAS_MARK

export const MARKS = Object.keys(HAS_MARK) as Mark[]

export type Filter = {
  search?: string
  kind?: Kind
  /** All of them must hold. */
  marks?: readonly Mark[]
  /** The key of the project in which it was said. */
  project?: string
  /** Only those that a session in this project can be given, and its own quarantined ones. */
  usedIn?: Project
}

/** The whole store, newest first, ready to be filtered at each keystroke. */
export type CorrectionTable = {
  rows: Row[]
  byId: ReadonlyMap<string, Row>
  unreadableLines: number[]
  textOf(row: Row): Searchable
}

/** Returns a function that reads the store again only when its file has changed. */
export function cachedCorrectionTable(): (app: App) => CorrectionTable {
  let latest: { signature: string; table: CorrectionTable } | undefined
  // Reading the words of a large store takes seconds, and a change leaves nearly all of them as they are.
  const texts = new Map<string, Searchable>()
  function textOf({ id, quote, about, cues = [] }: Row): Searchable {
    const text = [id, quote, about, ...cues].join('\n')
    const known = texts.get(text) ?? searchable(text)
    texts.set(text, known)
    return known
  }
  return (app) => {
    const signature = storeSignature(app.dataDir)
    if (latest?.signature !== signature) latest = { signature, table: { ...readRows(app), textOf } }
    markShared(app, latest.table.rows)
    return latest.table
  }
}

function readRows(app: App): Omit<CorrectionTable, 'textOf'> {
  const { corrections, unreadableLines } = listCorrections(app, {})
  const rows = corrections.map(
    (correction): Row => ({
      ...correction,
      guessed: (isGuess(correction) && !correction.edited?.includes('durable')) || undefined,
    }),
  )
  return { rows, byId: new Map(rows.map((row) => [row.id, row])), unreadableLines }
}

/** Sharing changes a repository and not the store, so this is looked up each time. */
function markShared(app: App, rows: readonly Row[]): void {
  const ids = new Set(filesSharing(app, rows, '').map(authorsId))
  for (const row of rows) row.shared = ids.has(row.id) || undefined
}

export function filterRows(app: App, { rows, textOf }: CorrectionTable, filter: Filter): Row[] {
  const { search = '', kind, marks = [], project, usedIn } = filter
  const scope = usedIn && scopeOf(app, usedIn)
  const matches = matcherFor(search)
  return rows.filter(
    (row) =>
      (project ?? row.project) === row.project &&
      (!scope || row.global || scope.holds(row)) &&
      (!kind || kind === (row.kind ?? 'other')) &&
      marks.every((mark) => HAS_MARK[mark](row)) &&
      (!search || matches(textOf(row))),
  )
}

/** A record that was written by hand or by an old version may not have been masked. */
export function shownRow({ byId }: CorrectionTable, row: Row): ShownRow {
  const ids = [...linkedIds(row, 'reverses'), ...linkedIds(row, 'repeats'), ...row.reversedBy]
  const related = ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ id, quote }) => ({ id, quote: maskSecrets(quote) }))
  const { quote, about, point } = row
  return {
    ...row,
    quote: maskSecrets(quote),
    about: maskSecrets(about),
    point: point && maskSecrets(point),
    related,
  }
}
