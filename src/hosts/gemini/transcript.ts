import { dirname, join } from 'node:path'
import type { TranscriptRange } from '../../core/conversation/transcript-range.ts'
import { startsTurn } from '../../core/conversation/turns.ts'
import { asText, type Fields } from '../../core/json.ts'
import { filesWrittenSince } from '../common/transcripts/entries.ts'
import { bytesAt, chunksOf, linesIn } from '../common/transcripts/lines.ts'
import { lineTranscripts } from '../common/transcripts/read-transcript.ts'
import { recordsOn } from '../common/transcripts/records.ts'
import { holdsAny, lastRecord } from '../common/transcripts/transcript-bytes.ts'
import type { Transcripts } from '../transcripts.ts'
import { createParser, PLAN_FEEDBACK } from './transcript-parser.ts'

/* Inside a JSON string every quote is escaped, so these patterns match structure only. */
const HEAD_BYTES = 256
const hasInHead = (line: Buffer, sign: string): boolean => line.subarray(0, HEAD_BYTES).includes(sign)

/** Written when the history is built anew, by a compaction or a resume. Both drop what a start hook added. */
const REBUILT = '{"$set":{"sessionId"'

/** The agent's latest record. */
export const lastAnswer = (file: string): Fields | undefined =>
  lastRecord(file, (line) => hasInHead(line, '"type":"gemini"'))

function opensTurn(line: Buffer): boolean {
  if (!hasInHead(line, '"user"') || hasInHead(line, '"content":[{"functionResponse"')) return false
  const parser = createParser({}, { headless: true })
  return recordsOn(line).records.some((record) => parser.read(record).some(startsTurn))
}

function lostContext(range: TranscriptRange, cameWithPrompt: boolean): boolean {
  return holdsAny(range, [REBUILT]) || (cameWithPrompt && !keepsItsPrompt(range))
}

/** Esc before an answer takes the prompt back. */
function keepsItsPrompt({ file, from, to }: TranscriptRange): boolean {
  if (to === 0) return true
  let id: string | undefined
  for (const line of linesIn(chunksOf(file, Number(from), Number(to)))) {
    if (!line) continue
    if (id === undefined) {
      if (opensTurn(line)) id = asText(recordsOn(line).records[0]?.id) ?? ''
    } else if (hasInHead(line, '{"$')) {
      const removal = Math.max(line.indexOf('"$rewindTo":'), line.indexOf('"removeIds":'))
      const order = line.indexOf('"orderIds":')
      if (removal >= 0 && line.subarray(removal, order < 0 ? undefined : order).includes(`"${id}"`))
        return false
    }
  }
  return id !== undefined
}

/** They are in a folder that is named after the session, whose id is in the first line. */
function subagentFiles(file: string, since: number): string[] {
  try {
    const session = /"sessionId":"([\w-]+)"/.exec(bytesAt(file, 0, HEAD_BYTES).toString())?.[1]
    return session ? filesWrittenSince(join(dirname(file), session), since) : []
  } catch {
    return []
  }
}

export const geminiTranscripts: Transcripts = lineTranscripts({
  createParser,
  // A record holds the agent's words, its calls and their results together.
  kindOf: () => 'other',
  opensTurn,
  lostContext,
  subagentFiles,
  folders: ['tmp'],
  fileName: /^session-.*\.jsonl$/,
  // Refusing a command ends the turn, and the reason comes as an ordinary prompt.
  signsOfUnseenWords: [PLAN_FEEDBACK],
})
