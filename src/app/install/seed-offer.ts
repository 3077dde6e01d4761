import { readStore } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import { findTranscripts } from '../history/find-transcripts.ts'

/** As far back as `otw report` reads by default. */
const DAYS = 30

/** Whether there is history to start from, and nothing has been taken from it yet. Never throws. */
export function isWorthSeeding(app: App): boolean {
  try {
    return (
      app.settings.capture &&
      findTranscripts(app, { days: DAYS }).transcripts.length > 0 &&
      !readStore(app.dataDir).corrections.some(({ src }) => src === 'history')
    )
  } catch {
    return false
  }
}
