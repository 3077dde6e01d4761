import type { HostName } from '../../core/conversation/host-name.ts'
import { feedbackRow } from '../../core/improve/feedback.ts'
import { appendFeedback, rewriteFeedback } from '../../store/feedback-file.ts'
import { acquireLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

export async function saveFeedback(
  { home, now }: App,
  project: Project,
  { message, keywords, host }: { message: string; keywords: string[]; host?: HostName },
): Promise<void> {
  const row = feedbackRow({ at: now(), keywords, preview: message, resolved: false, host }, project)
  if (!appendFeedback(home, row)) return
  // A hook does not wait for the lock: the next entry mends the file if this one cannot.
  const release = await acquireLock(home, 'store', 0)
  try {
    if (release) rewriteFeedback(home, (lines) => lines)
  } finally {
    release?.()
  }
}
