import type { NumberedRow } from '../../core/corrections/import-rows.ts'
import { withMaskedTexts } from '../../core/corrections/written.ts'
import { checkFeedbackRow, feedbackRow } from '../../core/improve/feedback.ts'
import { readMessageOfAnyHost } from '../../hosts/registry.ts'
import {
  type FeedbackLine,
  lineOf,
  MAX_FEEDBACK_BYTES,
  rewriteFeedback,
  sizeOf,
} from '../../store/feedback-file.ts'
import { withStoreLock } from '../../store/lock.ts'
import { MIB } from '../../store/user-file.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

export type ImportedFeedback = {
  added: number
  duplicates: number
  rejected: { line: number; reason: string }[]
}

/** Every row goes to `project`, since a key or folder from another machine means nothing here. */
export async function importFeedback(
  app: App,
  rows: readonly NumberedRow[],
  project: Project,
): Promise<ImportedFeedback> {
  const imported: ImportedFeedback = { added: 0, duplicates: 0, rejected: [] }
  const incoming: (FeedbackLine & { line: number })[] = []
  for (const { line, row } of rows) {
    if (!row.ok) continue
    const checked = checkFeedbackRow(row.value, readMessageOfAnyHost)
    if (checked.ok)
      incoming.push({
        line,
        ...lineOf({ ...withMaskedTexts(row.value), ...feedbackRow(checked.value, project) }),
      })
    else imported.rejected.push({ line, reason: checked.reason })
  }
  if (incoming.length === 0) return imported

  const withIncoming = (lines: FeedbackLine[]): FeedbackLine[] => {
    const ids = new Set(lines.map(({ feedback }) => feedback?.id))
    const fresh = incoming.filter(({ feedback }) => !ids.has(feedback?.id) && ids.add(feedback?.id))
    let room = MAX_FEEDBACK_BYTES - sizeOf(lines)
    const added = fresh.filter((each) => {
      room -= sizeOf([each])
      if (room < 0)
        imported.rejected.push({
          line: each.line,
          reason: `feedback is limited to ${MAX_FEEDBACK_BYTES / MIB} MiB, and is full`,
        })
      return room >= 0
    })
    imported.added = added.length
    imported.duplicates = incoming.length - fresh.length
    return [...lines, ...added]
  }
  await withStoreLock(app, () => rewriteFeedback(app.dataDir, withIncoming))
  return imported
}
