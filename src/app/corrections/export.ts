import type { Correction } from '../../core/corrections/correction.ts'
import { withMaskedTexts } from '../../core/corrections/written.ts'
import type { Fields } from '../../core/json.ts'
import { readLines, readStoreBytes } from '../../store/corrections-file.ts'
import { writeNewFile } from '../../store/new-file.ts'
import { projectAt } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { type Sibling, siblingFolders } from './list.ts'

export type Exported = { records: Fields[]; unreadableLines: number[]; siblings: Sibling[] }

/** The records as they are stored, unknown fields included, each with its id and its repository's remote. */
export function exportCorrections(app: App, current: Project, { onlyCurrent = false } = {}): Exported {
  const remotes = new Map<string | undefined, Fields>()
  // A remote may have been added since the capture, and a record of version 0.3 has none.
  function remoteNow(folder: string | undefined): Fields {
    const project = folder ? projectAt(folder) : undefined
    const { remote, subfolder } = project ? placeOf(project) : { remote: undefined, subfolder: undefined }
    return remote ? { folder, remote, subfolder } : { folder }
  }

  const exported: Exported = { records: [], unreadableLines: [], siblings: [] }
  const others: Correction[] = []
  for (const { record, number } of readLines(readStoreBytes(app.home))) {
    if (!record) exported.unreadableLines.push(number)
    const isCurrent = record?.correction.project === current.key
    if (record?.quotable && onlyCurrent && !isCurrent) others.push(record.correction)
    if (!record || (onlyCurrent && !isCurrent)) continue
    const { id, folder = isCurrent ? current.folder : undefined } = record.correction
    if (!remotes.has(folder)) remotes.set(folder, remoteNow(folder))
    const quarantined = record.quotable ? undefined : true
    exported.records.push({ id, ...withMaskedTexts(record.fields), ...remotes.get(folder), quarantined })
  }
  return { ...exported, siblings: siblingFolders(app, current, others) }
}

/** Private, like the store that it comes from. */
export function saveExport(file: string, text: string): void {
  writeNewFile(file, text, { mode: 0o600 })
}
