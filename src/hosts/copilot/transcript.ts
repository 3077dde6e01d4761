import type { TranscriptRange } from '../../core/conversation/transcript-range.ts'
import { startsTurn } from '../../core/conversation/turns.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import type { LineKind } from '../common/transcripts/line-format.ts'
import { lineTranscripts } from '../common/transcripts/read-transcript.ts'
import { recordsOn } from '../common/transcripts/records.ts'
import { holdsAny, lastRecord } from '../common/transcripts/transcript-bytes.ts'
import type { Transcripts } from '../transcripts.ts'
import { SESSIONS } from './config.ts'
import { createParser } from './transcript-parser.ts'

/* Inside a JSON string every quote is escaped, so these patterns match structure only. */
const PROMPT = '"type":"user.message"'
const BULK =
  /^(?:model\.|hook\.start|tool\.execution_complete|permission\.requested|session\.usage|assistant\.turn)/

/** Each record begins with its type. */
function typeOf(line: Buffer): string {
  const head = line.toString('latin1', 0, 48)
  return head.startsWith('{"type":"') ? head.slice(9, head.indexOf('"', 9)) : ''
}

const kindOf = (line: Buffer): LineKind =>
  BULK.test(typeOf(line)) && !line.includes(PROMPT) ? 'bulk' : 'other'

function opensTurn(line: Buffer): boolean {
  if (!line.includes('"user.message"')) return false
  const parser = createParser({}, { headless: true })
  return [...recordsOn(line).records.flatMap(parser.read), ...parser.end()].some(startsTurn)
}

/** Esc before an answer takes the prompt back, and cuts it out of the file. */
function lostContext(range: TranscriptRange, cameWithPrompt: boolean): boolean {
  const signs = [
    '"type":"session.compaction_complete","data":{"success":true',
    '"type":"session.context_cleared"',
  ]
  return holdsAny(range, signs) || (cameWithPrompt && range.to !== 0 && !holdsAny(range, [PROMPT]))
}

/** The host writes a moment late, also while its Stop hook runs. */
const LONGEST_LAG_MS = 1000
const POLL_MS = 10

/** The message that ended the turn, which the Stop hook is not told. Waits until the whole turn is on disk. */
export function finalMessage(file: string): string {
  const isOfAgent = (line: Buffer): boolean =>
    /^(?:user\.message|assistant\.message|session\.task_complete)$/.test(typeOf(line)) &&
    !line.includes('"agentId":"')
  for (let waited = 0; ; waited += POLL_MS) {
    const message = endingOf(lastRecord(file, isOfAgent) ?? {})
    if (message !== undefined || waited >= LONGEST_LAG_MS) return message ?? ''
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)
  }
}

/** Undefined for a record after which the turn goes on. In autopilot, it ends with a tool's summary. */
function endingOf({ type, data }: Fields): string | undefined {
  const { content, toolRequests, summary } = asFields(data)
  if (type === 'session.task_complete') return asText(summary) ?? ''
  return type === 'assistant.message' && asList(toolRequests).length === 0
    ? (asText(content) ?? '')
    : undefined
}

export const copilotTranscripts: Transcripts = lineTranscripts({
  createParser,
  kindOf,
  opensTurn,
  lostContext,
  // Their records are in the session's own file.
  subagentFiles: () => [],
  folders: [SESSIONS],
  fileName: /^events\.jsonl$/,
  signsOfUnseenWords: ['"feedback":"', '"delivery":"steering"'],
})
