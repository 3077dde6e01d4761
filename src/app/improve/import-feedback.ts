import type { NumberedRow } from '../../core/corrections/import-rows.ts'
import { checkFeedbackRow, feedbackRow } from '../../core/improve/feedback.ts'
import type { Fields } from '../../core/json.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { type FeedbackLine, lineOf, rewriteFeedback } from '../../store/feedback-file.ts'
import { withStoreLock } from '../../store/lock.ts'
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
  const incoming: FeedbackLine[] = []
  for (const { line, row } of rows) {
    if (!row.ok) continue
    const checked = checkFeedbackRow(row.value)
    if (checked.ok) incoming.push(lineOf({ ...masked(row.value), ...feedbackRow(checked.value, project) }))
    else imported.rejected.push({ line, reason: checked.reason })
  }
  if (incoming.length === 0) return imported

  const withIncoming = (lines: FeedbackLine[]): FeedbackLine[] => {
    const ids = new Set(lines.map(({ feedback }) => feedback?.id))
    const added = incoming.filter(({ feedback }) => !ids.has(feedback?.id) && ids.add(feedback?.id))
    imported.added = added.length
    imported.duplicates = incoming.length - added.length
    return [...lines, ...added]
  }
  await withStoreLock(app.home, () => rewriteFeedback(app.home, withIncoming))
  return imported
}

/** Fields that we do not know are kept, and may hold a secret too. */
function masked(row: Fields): Fields {
  return JSON.parse(JSON.stringify(row), (_, value) =>
    typeof value === 'string' ? maskSecrets(value) : value,
  )
}
