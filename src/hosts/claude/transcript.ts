import { join } from 'node:path'
import { startsTurn } from '../../core/conversation/turns.ts'
import { filesWrittenSince } from '../common/transcripts/entries.ts'
import type { LineKind } from '../common/transcripts/line-format.ts'
import { glueSearchStart } from '../common/transcripts/lines.ts'
import { lineTranscripts } from '../common/transcripts/read-transcript.ts'
import { recordsOn } from '../common/transcripts/records.ts'
import type { Transcripts } from '../transcripts.ts'
import { createParser } from './transcript-parser.ts'

/*
 * Inside a JSON string every quote is escaped, so `"type":"` in the raw bytes is always structure.
 * No tool output can imitate it, and a line that these patterns do not recognise is simply parsed.
 */
const HEAD_BYTES = 768
const OPENING_BYTES = 128
const BOOKKEEPING = /^(?:progress|file-history-snapshot|api-request[\w-]*|last-prompt|cost-state)$/
const FIRST_TYPE = /"type":"([\w-]+)"/
const FIRST_BLOCK = /"content":\[\{(?:"tool_use_id":"[^"]*",)?"type":"(tool_result|tool_use|thinking|text)"/
const BULK_ATTACHMENT = /"attachment":\{"type":"(?!queued_command|hook_additional_context)/
const MAY_HOLD_WORDS = /"(?:content|text)":"(?:The user |User has answered)/
const RECORD_START = Buffer.from('{"parentUuid":')
const TYPE_KEY = Buffer.from('"type":"')

/** A note typed with an approval follows the output, and a copy of the output follows the note. */
const TEXT_BESIDE = Buffer.from('},{"type":"text","text":"')

/** A second record glued on, or another block beside the first. */
const SOMETHING_MORE = /\},\{"type":"(?:text|tool_)|"type":"(?:user|assistant|queued_command)"/

function kindOf(line: Buffer): LineKind {
  const head = line.toString('latin1', 0, HEAD_BYTES)
  if (BOOKKEEPING.test(FIRST_TYPE.exec(head)?.[1] ?? ''))
    return line.includes(RECORD_START, glueSearchStart(line, 1)) ? 'other' : 'bulk'
  const first = FIRST_BLOCK.exec(head) ?? BULK_ATTACHMENT.exec(head)
  if (!first) return 'other'
  const [{ length }, block] = first
  if (block === 'text') return head.includes('"role":"assistant"') ? 'speech' : 'other'
  const rest = first.index + length
  if (rest + OPENING_BYTES > HEAD_BYTES || MAY_HOLD_WORDS.test(head) || !isAlone(line, rest)) return 'other'
  return block === 'tool_use' ? 'call' : 'bulk'
}

/** Whether nothing that we read comes after the block which goes on at `rest`. */
function isAlone(line: Buffer, rest: number): boolean {
  const end = glueSearchStart(line, rest)
  for (let key = line.indexOf(TYPE_KEY, end); key >= 0; key = line.indexOf(TYPE_KEY, key + 1)) {
    if (SOMETHING_MORE.test(line.toString('latin1', key - 3, key + 24))) return false
  }
  return end === rest || !line.subarray(rest, end + TEXT_BESIDE.length).includes(TEXT_BESIDE)
}

function opensTurn(line: Buffer): boolean {
  if (!line.includes('"user"') || kindOf(line) !== 'other') return false
  const parser = createParser({}, { headless: true })
  return recordsOn(line).records.some((record) => parser.read(record).some(startsTurn))
}

export const claudeTranscripts: Transcripts = lineTranscripts({
  createParser,
  kindOf,
  opensTurn,
  subagentFiles: (file, since) => filesWrittenSince(join(file.replace(/\.jsonl$/, ''), 'subagents'), since),
  folders: ['projects'],
  fileName: /\.jsonl$/,
  signsOfUnseenWords: ['"userFeedback"', 'the user said:', '"answers":{', '},{"type":"text"'],
})
