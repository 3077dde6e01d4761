import type { Place } from '../../core/corrections/correction.ts'
import { withMaskedTexts } from '../../core/corrections/written.ts'
import type { Fields } from '../../core/json.ts'
import { readStoreBytes, recordsIn } from '../../store/corrections-file.ts'
import { linesOf } from '../../store/json-lines.ts'
import { keysOfProject, projectAt } from '../../store/project.ts'
import { placeOf } from '../../store/repository.ts'
import { writeNewFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { type Sibling, siblingFolders } from './list.ts'

/** `records` is lazy, and the other fields are complete only after it has been iterated. */
export type Exported = {
  records: Iterable<Fields>
  count: number
  unreadableLines: number[]
  siblings: Sibling[]
}

/** The records as they are stored, unknown fields included, each with its id and its repository's remote. */
export function exportCorrections(app: App, current: Project, { onlyCurrent = false } = {}): Exported {
  const remotes = new Map<string | undefined, Fields>()
  // A remote may have been added since the capture, and a record of version 0.3 has none.
  function remoteNow(folder: string | undefined): Fields {
    const project = folder ? projectAt(folder) : undefined
    const { remote, subfolder } = project
      ? placeOf(project, app.userHome)
      : { remote: undefined, subfolder: undefined }
    return remote ? { folder, remote, subfolder } : { folder }
  }

  const currentKeys = keysOfProject(current)
  const content = readStoreBytes(app.dataDir)
  function* records(): Generator<Fields> {
    const others: Place[] = []
    for (const { record, number } of recordsIn(linesOf(content))) {
      if (!record) exported.unreadableLines.push(number)
      if (!record) continue
      const { id, project, repository } = record.correction
      const isCurrent = currentKeys.includes(project)
      const folder = record.correction.folder ?? (isCurrent ? current.folder : undefined)
      if (onlyCurrent && !isCurrent) {
        if (record.quotable) others.push({ project, repository, folder })
        continue
      }
      if (!remotes.has(folder)) remotes.set(folder, remoteNow(folder))
      exported.count++
      yield {
        ...withMaskedTexts(record.fields),
        id,
        ...remotes.get(folder),
        quarantined: !record.quotable || undefined,
      }
    }
    exported.siblings = siblingFolders(app, current, others)
  }
  const exported: Exported = { records: records(), count: 0, unreadableLines: [], siblings: [] }
  return exported
}

/** Private, like the store that it comes from. */
export function saveExport(file: string, lines: Iterable<string>): void {
  writeNewFile(file, lines, { mode: 0o600 })
}
