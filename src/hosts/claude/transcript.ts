import { join } from 'node:path'
import { startsTurn } from '../../core/conversation/turns.ts'
import { filesWrittenSince } from '../entries.ts'
import { recordsOn } from '../records.ts'
import type { TranscriptReader } from '../transcript.ts'
import { createParser } from './transcript-parser.ts'

/*
 * Inside a JSON string every quote is escaped, so `"type":"` in the raw bytes is always structure.
 * No tool output can imitate it, and a line that these patterns do not recognise is simply parsed.
 */
const HEAD_BYTES = 768
const BOOKKEEPING = /^(?:progress|file-history-snapshot|api-request[\w-]*|last-prompt|cost-state)$/
const FIRST_TYPE = /"type":"([\w-]+)"/
const BULK_BLOCK = /"content":\[\{(?:"tool_use_id":"[^"]*",)?"type":"(?:tool_result|thinking)"/
const BULK_ATTACHMENT = /"attachment":\{"type":"(?!queued_command|hook_additional_context)/
const MAY_HOLD_WORDS = /"(?:content|text)":"(?:The user |User has answered)/
const TYPE_KEY = Buffer.from('"type":"')
const RECORD_START = Buffer.from('{"parentUuid":')

/** A second record glued on, or another block beside the first, such as a note typed with an approval. */
const SOMETHING_MORE = /\},\{"type":"(?:text|tool_)|"type":"(?:user|queued_command)"|"type":"message"/

function isBulk(line: Buffer): boolean {
  const head = line.toString('latin1', 0, HEAD_BYTES)
  if (BOOKKEEPING.test(FIRST_TYPE.exec(head)?.[1] ?? '')) return !line.includes(RECORD_START, 1)
  const bulk = BULK_BLOCK.exec(head) ?? BULK_ATTACHMENT.exec(head)
  if (!bulk) return false
  const rest = bulk.index + bulk[0].length
  if (MAY_HOLD_WORDS.test(line.toString('latin1', rest, rest + 128))) return false
  for (let key = line.indexOf(TYPE_KEY, rest); key >= 0; key = line.indexOf(TYPE_KEY, key + 1)) {
    if (SOMETHING_MORE.test(line.toString('latin1', key - 3, key + 24))) return false
  }
  return true
}

function opensTurn(line: Buffer): boolean {
  if (!line.includes('"user"') || isBulk(line)) return false
  const parser = createParser({}, { headless: true })
  return recordsOn(line).records.some((record) => parser.read(record).some(startsTurn))
}

export const claudeTranscripts: TranscriptReader = {
  createParser,
  isBulk,
  opensTurn,
  subagentFiles: (file, since) => filesWrittenSince(join(file.replace(/\.jsonl$/, ''), 'subagents'), since),
  folders: ['projects'],
  fileName: /\.jsonl$/,
}
