import type { Correction } from '../corrections/correction.ts'
import { shorten } from '../text/clip.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Remedy } from './remedy.ts'

/** Something to learn from: an open feedback entry, or a correction that was repeated or can be checked. */
export type Complaint = {
  /** The feedback entry's if there is one, so that it stays the same while the judge is at work. */
  id: string
  /** For feedback that no judge has stored, the record that would be. */
  correction: Correction
  isFeedback: boolean
  /** How often the user has made this point. */
  times: number
}

/** Complaints that make one point. `from` holds their ids. */
export type Pattern = { summary?: string; from: string[]; remedy: Remedy }

export type SourceQuote = { id: string; at: number; words: string }

const SHOWN_LENGTH = 300

/** What is shown of a complaint, to a model or to the user. */
export function wordsOf({ quote, point }: Correction): string {
  return shorten(maskSecrets(quote.length > SHOWN_LENGTH ? (point ?? quote) : quote), SHOWN_LENGTH)
}

export const sourceQuote = (correction: Correction): SourceQuote => ({
  id: correction.id,
  at: correction.at,
  words: wordsOf(correction),
})
