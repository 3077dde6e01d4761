import { signsOfFrustration } from '../../core/improve/frustration.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'

const LEAST_SIGNS = 2

/** The caller has made sure that this person's words may be stored. */
export async function noteFeedback(
  app: App,
  { project, host, agent }: Visit,
  message: string,
): Promise<undefined> {
  const { enabled, keywords: wanted } = app.settings.feedback
  if (!enabled || !project || agent) return
  const keywords = signsOfFrustration(message, wanted)
  if (keywords.length < LEAST_SIGNS) return
  const { saveFeedback } = await import('./save-feedback.ts')
  await saveFeedback(app, project, { message, keywords, host })
}
