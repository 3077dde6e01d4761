import { relative } from 'node:path'
import { structuredPatch } from 'diff'
import { withNewBlock } from '../../core/checklist/block.ts'
import { builtInLines, type ChecklistItem } from '../../core/checklist/built-in.ts'
import { withLearnedItem, withoutLearnedItem } from '../../core/checklist/learned.ts'
import type { Result } from '../../core/result.ts'
import { languageOf } from '../../core/text/language.ts'
import { instructionFolders } from '../../store/instruction-files.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { type ChecklistFile, checklistFiles, type PlannedFile } from '../review/init.ts'

export type FileDiff = {
  /** Relative to the project. */
  file: string
  /** The file had no checklist and got the built-in one, whose lines the diff leaves out. */
  started: boolean
  /** The hunks of a unified diff. */
  lines: string[]
}

/** `base` is what the diff starts from. */
type ChecklistEdit = PlannedFile & { file: ChecklistFile; base: string }

export function planAdding(app: App, project: Project, items: readonly ChecklistItem[]): ChecklistEdit[] {
  const [first] = items
  if (!first) return []
  const language = languageOf(first.text)
  return filesOf(app, project).map((file) => {
    const base = file.block && file.text ? file.text : withNewBlock(file.text, builtInLines(language))
    return {
      file,
      base,
      text: items.reduce((text, item) => unwrap(file, withLearnedItem(text, item, language)), base),
    }
  })
}

export function planRemoving(app: App, project: Project, itemText: string): ChecklistEdit[] {
  return filesOf(app, project).flatMap((file) =>
    file.text ? { file, base: file.text, text: unwrap(file, withoutLearnedItem(file.text, itemText)) } : [],
  )
}

export function diffsOf({ folder }: Project, edits: readonly ChecklistEdit[]): FileDiff[] {
  return edits
    .filter(({ file, text }) => text !== file.text)
    .map(({ file, base, text = '' }) => ({
      file: relative(folder, file.path),
      started: !file.block,
      lines: hunksOf(base, text),
    }))
}

function hunksOf(before: string, after: string): string[] {
  const unixLines = (text: string): string => text.replace(/\r\n?/g, '\n')
  const { hunks } = structuredPatch('', '', unixLines(before), unixLines(after), '', '', { context: 1 })
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ])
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
