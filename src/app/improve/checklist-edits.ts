import { relative } from 'node:path'
import { structuredPatch } from 'diff'
import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import { withLearnedItem, withoutLearnedItem } from '../../core/checklist/learned.ts'
import type { Result } from '../../core/result.ts'
import { languageOf } from '../../core/text/language.ts'
import { instructionFolders } from '../../store/instruction-files.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { type ChecklistFile, checklistFiles, type PlannedFile } from '../review/init.ts'

/** `lines` are the hunks of a unified diff. `file` is relative to the project. */
export type FileDiff = { file: string; lines: string[] }

export function planAdding(app: App, project: Project, items: readonly ChecklistItem[]): PlannedFile[] {
  if (items.length === 0) return []
  return filesOf(app, project).map((file) => ({
    file,
    text: items.reduce(
      (text, item) => unwrap(file, withLearnedItem(text, item, languageOf(item.text))),
      file.text,
    ),
  }))
}

export function planRemoving(app: App, project: Project, itemText: string): PlannedFile[] {
  return filesOf(app, project).map((file) => ({
    file,
    text: file.text && unwrap(file, withoutLearnedItem(file.text, itemText)),
  }))
}

export function diffsOf({ folder }: Project, plans: readonly PlannedFile[]): FileDiff[] {
  const unixLines = (text = ''): string => text.replace(/\r\n?/g, '\n')
  return plans
    .filter(({ file, text }) => text !== file.text)
    .map(({ file, text }) => ({
      file: relative(folder, file.path),
      lines: structuredPatch('', '', unixLines(file.text), unixLines(text), '', '', {
        context: 1,
      }).hunks.flatMap((hunk) => [
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
        ...hunk.lines,
      ]),
    }))
}

/** The files that hold the nearest checklist or, with none, those in which `otw init` would start one. */
function filesOf(app: App, { folder }: Project): ChecklistFile[] {
  for (const each of instructionFolders(folder)) {
    const holding = checklistFiles(app, each).filter(({ block }) => block)
    if (holding.length > 0) return holding
  }
  return checklistFiles(app, folder)
}

function unwrap({ path }: ChecklistFile, changed: Result<string>): string {
  if (!changed.ok) throw new Error(`${path}, ${changed.reason}`)
  return changed.value
}
