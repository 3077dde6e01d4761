import { join } from 'node:path'
import { asFields, asList, asText } from '../../core/json.ts'
import { bytesAt } from '../common/transcripts/lines.ts'
import { timeOf } from '../common/transcripts/records.ts'
import { transcriptSize } from '../common/transcripts/transcript-bytes.ts'
import { stateFolderOf } from './config.ts'

/*
 * Neither a hook's payload nor a transcript says who wrote a prompt. The project's `logs.json` does: it
 * lists what was typed in the terminal, word for word, and nothing else.
 */

/** After `/clear`, `session` stays that of the session before. */
export type Typed = { session: string; text: string; at: number }

/** The file is one indented list, so this can only be the start of an entry. */
const ENTRY_START = '\n  {'

/** Oldest first, from the last `mostBytes` of the log. Empty if there is none. */
export function readTypedLog(transcript: string, mostBytes = Number.POSITIVE_INFINITY): Typed[] {
  const file = join(stateFolderOf(transcript), 'logs.json')
  try {
    const size = transcriptSize(file)
    if (size === 0) return []
    const from = Math.max(0, size - mostBytes)
    const text = bytesAt(file, from, size - from).toString()
    const list = from === 0 ? text.trim() : `[${text.slice(text.indexOf(ENTRY_START))}`
    return asList(JSON.parse(list))
      .map(asFields)
      .map((entry) => ({
        session: asText(entry.sessionId) ?? '',
        text: asText(entry.message) ?? '',
        at: timeOf(entry, 0),
      }))
  } catch {
    return []
  }
}
