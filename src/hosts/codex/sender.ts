import { asFields, type Fields, parseFields } from '../../core/json.ts'
import { plain } from '../../core/text/printable.ts'
import { bytesAt } from '../common/transcripts/lines.ts'
import { transcriptSize } from '../common/transcripts/transcript-bytes.ts'
import type { Attribution } from '../host.ts'

/** The first line holds Codex's whole system prompt, and the turn's start is followed by its context. */
const WINDOW = 256 * 1024

/** The payload names no sender. The session's first line does, and the line that started the turn. */
export function attributeInTranscript(file: string | undefined, turn: string | undefined): Attribution {
  try {
    const size = file ? transcriptSize(file) : 0
    if (!file || size === 0) return NO_TRANSCRIPT
    const start = bytesAt(file, 0, WINDOW)
    const session = attributeSession(payloadOfLineAt(start, 0))
    if (session.sender === 'machine') return session
    const end = size > WINDOW ? bytesAt(file, size - WINDOW, WINDOW) : start
    return attributeTurn(triggerOfTurn(end, turn)) ?? session
  } catch {
    return NO_TRANSCRIPT
  }
}

const NO_TRANSCRIPT: Attribution = { sender: 'unknown', because: 'it has no transcript to tell by' }

/** The terminal's trigger, and the desktop app's. */
const TYPED = /^(?:user|composer(?:_\w+)?|edit_user_message)$/
const AUTOMATIC =
  /^(?:queue|goal|review|compact|agent|subagent|automation|heartbeat|schedule|cron|hook|system|background|ambient)/

/** `meta` is the payload of a rollout's first `session_meta` line. The ordinary terminal is `vscode`. */
export function attributeSession({ source, thread_source: thread = 'user' }: Fields): Attribution {
  // A person may take over a thread that an agent began, and then each turn tells.
  if (thread === 'agent_created_thread' && typeof source !== 'object')
    return { sender: 'unknown', because: 'an agent began the thread' }
  if (typeof source === 'object' || (thread ?? 'user') !== 'user')
    return { sender: 'machine', because: 'it is a subagent or an automation' }
  if (source === 'exec') return HEADLESS
  return source === 'cli' || source === 'vscode' ? { sender: 'person' } : unknown('source', source)
}

/** Undefined on an older Codex, and for a message typed far into a long turn. */
export function attributeTurn(trigger: unknown): Attribution | undefined {
  if (typeof trigger !== 'string') return undefined
  if (trigger === 'exec') return HEADLESS
  if (TYPED.test(trigger)) return { sender: 'person' }
  return AUTOMATIC.test(trigger)
    ? { sender: 'machine', because: 'the host or an agent began the turn' }
    : unknown('trigger', trigger)
}

const HEADLESS: Attribution = { sender: 'headless', because: 'it was run with codex exec' }

function unknown(field: string, value: unknown): Attribution {
  const because = `its ${field} "${plain(String(value), 40)}" is known neither as a person's nor as a machine's`
  return { sender: 'unknown', because, mayBePerson: value !== undefined }
}

function triggerOfTurn(end: Buffer, turn: string | undefined): unknown {
  const position = end.lastIndexOf('"task_started"')
  const started = position < 0 ? {} : payloadOfLineAt(end, position)
  return turn && started.turn_id !== turn ? undefined : asFields(started.turn_attribution).turn_trigger
}

function payloadOfLineAt(bytes: Buffer, position: number): Fields {
  const end = bytes.indexOf(0x0a, position)
  const line = bytes.toString('utf8', bytes.lastIndexOf(0x0a, position) + 1, end < 0 ? undefined : end)
  return asFields(parseFields(line.trim())?.payload)
}
