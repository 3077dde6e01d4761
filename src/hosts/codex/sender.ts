import { asFields, type Fields, parseFields } from '../../core/json.ts'
import { bytesAt } from '../common/transcripts/lines.ts'
import { transcriptSize } from '../common/transcripts/transcript-bytes.ts'
import type { Sender } from '../host.ts'

/** The first line holds Codex's whole system prompt, and the turn's start is followed by its context. */
const WINDOW = 256 * 1024

/** The payload names no sender. The session's first line does, and the line that started the turn. */
export function senderInTranscript(file: string, turn: string | undefined): Sender {
  try {
    const size = transcriptSize(file)
    if (size === 0) return 'unknown'
    const start = bytesAt(file, 0, WINDOW)
    const session = senderOfSession(payloadOfLineAt(start, 0))
    if (session === 'machine' || session === 'unknown') return session
    const end = size > WINDOW ? bytesAt(file, size - WINDOW, WINDOW) : start
    return senderOfTurn(end, turn) ?? session
  } catch {
    return 'unknown'
  }
}

/** `meta` is the payload of a rollout's first `session_meta` line. The ordinary terminal is `vscode`. */
export function senderOfSession(meta: Fields): Sender {
  if (typeof meta.source === 'object' || (meta.thread_source ?? 'user') !== 'user') return 'machine'
  if (meta.source === 'exec') return 'headless'
  return meta.source === 'cli' || meta.source === 'vscode' ? 'person' : 'unknown'
}

/** Undefined on an older Codex, and for a message typed far into a long turn. */
function senderOfTurn(end: Buffer, turn: string | undefined): Sender | undefined {
  const position = end.lastIndexOf('"task_started"')
  const started = position < 0 ? {} : payloadOfLineAt(end, position)
  const trigger = asFields(started.turn_attribution).turn_trigger
  if (trigger === undefined || (turn && started.turn_id !== turn)) return undefined
  return senderOfTrigger(trigger)
}

export function senderOfTrigger(trigger: unknown): Sender {
  return trigger === 'user' ? 'person' : trigger === 'exec' ? 'headless' : 'machine'
}

function payloadOfLineAt(bytes: Buffer, position: number): Fields {
  const end = bytes.indexOf(0x0a, position)
  const line = bytes.toString('utf8', bytes.lastIndexOf(0x0a, position) + 1, end < 0 ? undefined : end)
  return asFields(parseFields(line.trim())?.payload)
}
