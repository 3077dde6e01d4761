import { maskedHead } from '../capture/exchange-limits.ts'
import { type Message, readMessage } from '../conversation/authorship.ts'
import { asText, asTexts, type Fields } from '../json.ts'
import type { Result } from '../result.ts'
import { shortId } from '../text/short-id.ts'

/** A prompt that showed frustration. */
export type Feedback = {
  id: string
  /** 0 when the row has no readable time. */
  at: number
  keywords: string[]
  /** The start of the message, masked. Nothing marks the cut, so that it stays an exact span. */
  preview: string
  resolved: boolean
  /** A project's key or, in a row written by hand, its folder. */
  project?: string
  host?: string
}

export const PREVIEW_LENGTH = 200
const MAX_KEYWORDS = 20
const KEYWORD_LENGTH = 60

export function previewOf(message: string): string {
  return maskedHead(message.trim(), PREVIEW_LENGTH).trim()
}

/** A new line of `feedback.jsonl`. */
export function feedbackRow(
  { at, keywords, preview, resolved, host }: Omit<Feedback, 'id'>,
  { key, folder }: { key: string; folder: string },
): Fields {
  return {
    timestamp: at > 0 ? new Date(at).toISOString() : undefined,
    keywords: keywords.slice(0, MAX_KEYWORDS).map((keyword) => maskedHead(keyword, KEYWORD_LENGTH)),
    message_preview: previewOf(preview),
    resolved,
    project: key,
    folder,
    host,
  }
}

/** Undefined for a row that holds no message. */
export function readFeedback(row: Fields): Feedback | undefined {
  const preview = asText(row.message_preview)?.trim()
  if (!preview) return undefined
  const at = timeOf(row.timestamp) ?? 0
  const project = asText(row.project)
  return {
    id: shortId([project, at, preview.normalize('NFC')].join('\n')),
    at,
    keywords: asTexts(row.keywords),
    preview,
    resolved: row.resolved === true,
    project,
    host: asText(row.host),
  }
}

export function isFeedbackRow(row: Fields): boolean {
  return ('message_preview' in row || 'resolved' in row) && !('quote' in row)
}

/** For a row of an imported file, where a doubtful value is named instead of guessed at. */
export function checkFeedbackRow(
  row: Fields,
  read: (text: string) => Message = readMessage,
): Result<Feedback> {
  const refused = (reason: string): Result<never> => ({ ok: false, reason })
  const { timestamp, resolved, keywords } = row
  const feedback = readFeedback(row)
  if (!feedback) return refused('"message_preview" must be a string with some text')
  if (read(feedback.preview).from === 'machine')
    return refused('"message_preview" is the text of a host or tool, not of a person')
  if (timestamp != null && feedback.at === 0)
    return refused('"timestamp" must be a time such as 2026-03-04T09:30:00Z')
  if (typeof (resolved ?? false) !== 'boolean') return refused('"resolved" must be true or false')
  if (!Array.isArray(keywords ?? [])) return refused('"keywords" must be a list of strings')
  return { ok: true, value: feedback }
}

/** Scripts that write such files use ISO dates, seconds or milliseconds. */
function timeOf(value: unknown): number | undefined {
  let at = Number.NaN
  if (typeof value === 'number') at = Math.round(value < 1e11 ? value * 1000 : value)
  if (typeof value === 'string' && /^\s*\d{4}-\d\d-\d\d/.test(value))
    at = Date.parse(value.trim().replace(/^.{10}$/, '$&T12:00'))
  return at > 0 && at < 8.64e15 ? at : undefined
}
