import { hookProtocols } from '../../hosts/hook-protocols.ts'
import { holdsAny } from '../../hosts/transcripts/transcript-bytes.ts'
import { enqueue, MAX_QUEUE_LENGTH, type QueueItem, queuedNames, type Stretch } from '../../store/queue.ts'
import type { App } from '../app.ts'
import type { Turn } from './turn.ts'

/** Of a longer turn the worker is told without looking first. */
const MAX_SEARCHED_BYTES = 8 * 1024 * 1024

export function enqueueIfRoom(app: App, item: QueueItem): void {
  if (queuedNames(app.home).length >= MAX_QUEUE_LENGTH) {
    throw new Error(`${MAX_QUEUE_LENGTH} messages already wait for the judge, so this one was not queued`)
  }
  enqueue(app.home, item)
}

/** What a captured turn has written to its transcript, now `size` bytes long. */
export function stretchOf({ captured, from }: Turn, size: number): Stretch | undefined {
  return captured?.transcript && size > from ? { file: captured.transcript, from, to: size } : undefined
}

/** Has the worker read the turn if a person may have typed into a dialog during it. Returns true if so. */
export function enqueueScan(app: App, turn: Turn, size: number): boolean {
  const stretch = stretchOf(turn, size)
  if (!turn.captured || !stretch) return false
  const { host, sessionId, project } = turn.captured
  const signs = hookProtocols[host].signsOfUnseenWords
  const { file, from, to } = stretch
  if (signs.length === 0 || (to - from <= MAX_SEARCHED_BYTES && !holdsAny(file, from, to, signs)))
    return false
  enqueueIfRoom(app, { host, sessionId, project, at: app.now(), request: turn.request, stretch })
  return true
}
