import { maskedHead, maskedTail, prepareExchange } from '../../core/capture/exchange-limits.ts'
import { isRoutine } from '../../core/capture/routine.ts'
import type { Message } from '../../core/conversation/authorship.ts'
import { ANSWER_LENGTH, REQUEST_LENGTH } from '../../core/conversation/exchange.ts'
import type { Sender, StopEvent } from '../../hosts/hook-protocol.ts'
import { hookProtocols } from '../../hosts/hook-protocols.ts'
import { holdsAny, transcriptSize } from '../../hosts/transcript-bytes.ts'
import type { Project } from '../../store/project.ts'
import { enqueue, MAX_QUEUE_LENGTH, type QueueItem, queuedNames, type Stretch } from '../../store/queue.ts'
import { readSlot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { isPaused } from '../session/pause.ts'
import type { Visit } from '../session/visit.ts'
import { promptHash, TURN, type Turn } from './turn.ts'

/** Of a longer turn the worker is told without looking first. */
const MAX_SEARCHED_BYTES = 8 * 1024 * 1024

export function mayStoreWordsOf(app: App, visit: Visit, sender: Sender): boolean {
  const trusted = sender === 'person' || (sender === 'headless' && app.settings.captureHeadless)
  return trusted && capturedProject(app, visit) !== undefined
}

/** Queues a typed message with what it answers. Returns true if the worker has something new. */
export function capturePrompt(app: App, visit: Visit, message: Message, sender: Sender): boolean {
  if (visit.agent || visit.session === '') return false
  const turn = readSlot(app.home, visit, TURN)
  const size = visit.transcript ? transcriptSize(visit.transcript) : 0
  const midTurn = turn.running && turn.id !== undefined && turn.id === visit.turn
  const started = {
    id: visit.turn,
    running: true,
    scheduled: turn.scheduled,
    from: midTurn ? turn.from : size,
  }
  const scanQueued = !midTurn && queueScan(app, visit, turn, size)

  const fromMachine = message.from === 'machine' || sender === 'machine'
  const project = capturedProject(app, visit)
  if (!project || !(fromMachine ? turn.capturing : mayStoreWordsOf(app, visit, sender))) {
    writeSlot(app.home, visit, TURN, { ...TURN.empty, ...started, from: size })
    return scanQueued
  }
  if (fromMachine) {
    writeSlot(app.home, visit, TURN, { ...turn, ...started })
    return scanQueued
  }

  const worthJudging = message.text !== '' && !isRoutine(message.text)
  if (worthJudging) {
    const via = midTurn ? 'queued' : turn.running ? 'interrupt' : 'prompt'
    const exchange = prepareExchange({ request: turn.request, answer: turn.answer, reply: message.text, via })
    const stretch = turn.running && turn.capturing ? stretchOf(visit, turn, size) : undefined
    add(app, { host: visit.host, sessionId: visit.session, project, at: app.now(), exchange, stretch })
  }
  // "yes, go on" says nothing of the task, so the earlier request stands.
  const typed = message.from === 'command' ? `/${message.name} ${message.text}`.trim() : message.text
  const keepsRequest = message.from === 'person' && !worthJudging && turn.request !== '' && typed.length < 12
  const request = keepsRequest ? turn.request : maskedHead(typed, REQUEST_LENGTH)
  writeSlot(app.home, visit, TURN, { ...started, capturing: true, project: project.key, request, answer: '' })
  return scanQueued || worthJudging
}

/** Keeps the end of the answer for the next prompt. Returns true if the worker has something new. */
export function captureStop(app: App, visit: Visit, stop: StopEvent): boolean {
  if (visit.agent || visit.session === '') return false
  const turn = readSlot(app.home, visit, TURN)
  const size = visit.transcript ? transcriptSize(visit.transcript) : 0
  const scanQueued = queueScan(app, visit, turn, size)
  const ended = {
    id: visit.turn,
    running: false,
    from: size,
    scheduled: stop.scheduledPrompts.map(promptHash),
  }
  const kept =
    turn.capturing && capturedProject(app, visit)
      ? { ...turn, answer: maskedTail(stop.message, ANSWER_LENGTH) }
      : TURN.empty
  writeSlot(app.home, visit, TURN, { ...kept, ...ended })
  return scanQueued
}

/** A scheduled prompt looks typed. Only the last Stop said that it was coming. */
export function isScheduled(app: App, visit: Visit, prompt: string): boolean {
  const { scheduled } = readSlot(app.home, visit, TURN)
  return scheduled.length > 0 && scheduled.includes(promptHash(prompt))
}

function capturedProject(app: App, visit: Visit): Project | undefined {
  if (!app.settings.capture || visit.session === '' || isPaused(app, visit)) return undefined
  const { project } = visit
  return project && !isIgnored(app, project.folder) ? project : undefined
}

function stretchOf({ transcript }: Visit, { from }: Turn, to: number): Stretch | undefined {
  return transcript && to > from ? { file: transcript, from, to } : undefined
}

function queueScan(app: App, visit: Visit, turn: Turn, size: number): boolean {
  const signs = hookProtocols[visit.host].signsOfUnseenWords
  const stretch = turn.capturing && signs.length > 0 ? stretchOf(visit, turn, size) : undefined
  if (!stretch) return false
  const { file, from, to } = stretch
  const project =
    (to - from > MAX_SEARCHED_BYTES || holdsAny(file, from, to, signs)) && capturedProject(app, visit)
  if (!project) return false
  const item = {
    host: visit.host,
    sessionId: visit.session,
    project,
    at: app.now(),
    request: turn.request,
    stretch,
  }
  add(app, item, `${process.pid}-scan`)
  return true
}

function add(app: App, item: QueueItem, key?: string): void {
  if (queuedNames(app.home).length >= MAX_QUEUE_LENGTH) {
    throw new Error(`${MAX_QUEUE_LENGTH} messages already wait for the judge, so this one was not queued`)
  }
  enqueue(app.home, item, key)
}
