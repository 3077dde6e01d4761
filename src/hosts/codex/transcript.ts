import { dirname, join } from 'node:path'
import { calendarDate, DAY } from '../../core/time.ts'
import { filesWrittenSince } from '../common/transcripts/entries.ts'
import type { LineKind } from '../common/transcripts/line-format.ts'
import { bytesAt, glueSearchStart } from '../common/transcripts/lines.ts'
import { lineTranscripts } from '../common/transcripts/read-transcript.ts'
import type { Transcripts } from '../transcripts.ts'
import { createParser } from './transcript-parser.ts'

/* Inside a JSON string every quote is escaped, so these match structure only. Other lines are parsed. */
const HEAD_BYTES = 320
const PAYLOAD_TYPE =
  /"type":"(?:(world_state|turn_context|token_usage_record)"|response_item","payload":\{"type":"(\w+)|event_msg","payload":\{"type":"(?:item_completed".*?"item":\{"type":")?(\w+))/
const BULK_EVENT = /^(?:token_count|exec_command_end|patch_apply_end|CommandExecution|FileChange|Reasoning)$/
const RECORD_START = Buffer.from('{"timestamp":"')
const TURN_START = /"type": ?"task_started"/

const THREAD_IN_NAME = /([0-9a-f-]{36})\.jsonl$/
const META_BYTES = 4096

/** Children are looked for on the session's first day and on this many from the turn's start. */
const DAYS_SEARCHED = 2

/** A child has a rollout of its own, filed under the day on which it began, that names its parent. */
function subagentFiles(file: string, since: number): string[] {
  const thread = THREAD_IN_NAME.exec(file)?.[1]
  if (!thread) return []
  const sessions = join(dirname(file), '..', '..', '..')
  const days = Array.from({ length: DAYS_SEARCHED }, (_, day) => calendarDate(since + day * DAY).split('-'))
  const folders = new Set([dirname(file), ...days.map((day) => join(sessions, ...day))])
  const parent = `"thread_spawn":{"parent_thread_id":"${thread}"`
  return [...folders]
    .flatMap((folder) => filesWrittenSince(folder, since))
    .filter((other) => other !== file && opensWith(other, parent))
}

function opensWith(file: string, sign: string): boolean {
  try {
    return bytesAt(file, 0, META_BYTES).includes(sign)
  } catch {
    return false
  }
}

const headOf = (line: Buffer): string => line.toString('latin1', 0, HEAD_BYTES)

function kindOf(line: Buffer): LineKind {
  const [, bookkeeping, item, event = ''] = PAYLOAD_TYPE.exec(headOf(line)) ?? []
  if (event === 'agent_message' || event === 'AgentMessage') return 'speech'
  if (!bookkeeping && !item && !BULK_EVENT.test(event)) return 'other'
  if (line.includes(RECORD_START, glueSearchStart(line, 1))) return 'other'
  return item?.endsWith('_call') ? 'call' : 'bulk'
}

export const codexTranscripts: Transcripts = lineTranscripts({
  createParser,
  kindOf,
  opensTurn: (line) => TURN_START.test(headOf(line)),
  subagentFiles,
  folders: ['sessions', 'archived_sessions'],
  fileName: /^rollout-.*\.jsonl(?:\.zst)?$/,
  // Refusing a command ends the turn, and the reason comes as an ordinary prompt.
  signsOfUnseenWords: [],
})
