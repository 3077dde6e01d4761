import { feedbackRow } from '../../core/improve/feedback.ts'
import { signsOfFrustration } from '../../core/improve/frustration.ts'
import { appendFeedback, rewriteFeedback } from '../../store/feedback-file.ts'
import { acquireLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'

const LEAST_SIGNS = 2

/** The caller has made sure that this person's words may be stored. */
export async function noteFeedback(
  app: App,
  { project, host, agent }: HookContext,
  message: string,
): Promise<undefined> {
  const { enabled, keywords: wanted } = app.settings.feedback
  if (!enabled || !project || agent) return
  const keywords = signsOfFrustration(message, wanted)
  if (keywords.length < LEAST_SIGNS) return
  const row = feedbackRow(
    { at: app.now(), keywords, preview: message, resolved: false, host: host.name },
    project,
  )
  if (!appendFeedback(app.dataDir, row)) return
  // A hook does not wait for the lock: the next entry mends the file if this one cannot.
  const release = await acquireLock(app.dataDir, 'store', 0)
  try {
    if (release) rewriteFeedback(app.dataDir, (lines) => lines)
  } finally {
    release?.()
  }
}
