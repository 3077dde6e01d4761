import type { Cursor, TranscriptRange } from '../../core/conversation/transcript-range.ts'
import { findHost } from '../../hosts/registry.ts'
import type { Project } from '../../store/project.ts'
import { enqueue, MAX_QUEUE_LENGTH, type QueueItem, queuedNames } from '../../store/queue.ts'
import type { SessionState } from '../../store/sessions.ts'
import type { App } from '../app.ts'

/** What the prompt and Stop hooks know of the turn so far. */
export type OpenTurn = {
  id?: string
  /** No Stop has come since the last prompt. */
  running: boolean
  /** Set if the last prompt came from someone whose words may be stored. The texts are empty otherwise. */
  captured?: { host: string; sessionId: string; project: Project; transcript?: string }
  request: string
  answer: string
  /** Where the part of the transcript begins that has not been searched for typed rejections. */
  from: Cursor
}

export const TURN: SessionState<OpenTurn> = {
  name: 'turn',
  lasts: 'session',
  empty: { running: false, request: '', answer: '', from: 0 },
}

export function enqueueIfRoom(app: App, item: QueueItem): void {
  if (queuedNames(app.dataDir).length >= MAX_QUEUE_LENGTH) {
    throw new Error(`${MAX_QUEUE_LENGTH} messages already wait for the judge, so this one was not queued`)
  }
  enqueue(app.dataDir, item)
}

/** What a captured turn has written to its transcript, which now ends at `end`. */
export function rangeOf({ captured, from }: OpenTurn, end: Cursor): TranscriptRange | undefined {
  return captured?.transcript && end !== from ? { file: captured.transcript, from, to: end } : undefined
}

/** Has the worker read the turn if a person may have typed into a dialog during it. Returns true if so. */
export function enqueueScan(app: App, turn: OpenTurn, end: Cursor): boolean {
  const stretch = rangeOf(turn, end)
  if (!turn.captured || !stretch) return false
  const { host, sessionId, project } = turn.captured
  if (!findHost(host)?.transcript?.mayHoldUnseenWords(stretch)) return false
  enqueueIfRoom(app, { host, sessionId, project, at: app.now(), request: turn.request, stretch })
  return true
}
