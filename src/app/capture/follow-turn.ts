import { maskedHead, maskedTail, prepareExchange } from '../../core/capture/exchange-limits.ts'
import { isRoutine } from '../../core/capture/routine.ts'
import { type Message, typedWords } from '../../core/conversation/authorship.ts'
import { ANSWER_LENGTH, REQUEST_LENGTH } from '../../core/conversation/exchange.ts'
import { requestAfter } from '../../core/conversation/exchanges.ts'
import type { Cursor } from '../../core/conversation/transcript-range.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Sender, Stop } from '../../hosts/host.ts'
import type { Project } from '../../store/project.ts'
import { dropState, firstTime, readSlot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { recordActivity, type Visit } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { enqueueIfRoom, enqueueScan, rangeOf, TURN } from './turn.ts'

function isTrusted({ settings }: App, sender: Sender): boolean {
  return sender === 'person' || (sender === 'headless' && settings.captureHeadless)
}

/** False in the second of two installed copies, which are both given every prompt. */
function isFirstToHear(app: App, visit: Visit, prompt: string): boolean {
  return !visit.turn || firstTime(app.home, visit, 'turn', `heard-${shortId(`${visit.turn}\n${prompt}`)}`)
}

/** `isStored` if these words may be kept, and `hasNews` if the worker has something new. */
type Captured = { isStored: boolean; hasNews: boolean }

/** Queues a typed message with what it answers. */
export function capturePrompt(app: App, visit: Visit, message: Message, sender: Sender): Captured {
  const { session: sessionId, transcript } = visit
  const host = visit.host.name
  const project = capturedProject(app, visit)
  const words =
    project && message.from !== 'machine' && isTrusted(app, sender) ? typedWords(message) : undefined
  if (visit.agent || sessionId === '' || (words && !isFirstToHear(app, visit, words)))
    return { isStored: false, hasNews: false }
  const turn = readSlot(app.home, visit, TURN)
  const end = endOfTranscript(visit)
  const midTurn = turn.running && turn.id !== undefined && turn.id === visit.turn
  const started = { id: visit.turn, running: true, from: midTurn && turn.captured ? turn.from : end }
  const scanQueued = project !== undefined && !midTurn && enqueueScan(app, turn, end)

  if (!project || words === undefined) {
    // The person's next message may answer what the agent makes of a notification.
    const kept = project && message.from === 'machine' ? turn : TURN.empty
    writeSlot(app.home, visit, TURN, { ...kept, ...started })
    return { isStored: false, hasNews: scanQueued }
  }

  const worthJudging = words !== '' && !isRoutine(words)
  if (worthJudging) {
    const via = midTurn ? 'queued' : turn.running ? 'interrupt' : 'prompt'
    const exchange = prepareExchange({ request: turn.request, answer: turn.answer, reply: words, via })
    const stretch = turn.running ? rangeOf(turn, end) : undefined
    enqueueIfRoom(app, { host, sessionId, project, at: app.now(), exchange, stretch })
  }
  const typed = {
    text: words,
    command: message.from === 'command' && words === message.text ? message.name : undefined,
  }
  const request = maskedHead(requestAfter(typed, turn.request), REQUEST_LENGTH)
  writeSlot(app.home, visit, TURN, {
    ...started,
    captured: { host, sessionId, project, transcript },
    request,
    answer: '',
  })
  recordActivity(app, visit, { kind: 'prompt', host })
  return { isStored: true, hasNews: scanQueued || worthJudging }
}

/** Keeps the end of the answer for the next prompt. Returns true if the worker has something new. */
export function captureStop(app: App, visit: Visit, stop: Stop): boolean {
  if (visit.agent || visit.session === '') return false
  dropState(app.home, visit, 'turn')
  const turn = readSlot(app.home, visit, TURN)
  const end = endOfTranscript(visit)
  const capturing = turn.captured !== undefined && isCapturedAt(app, visit, turn.captured.project)
  const scanQueued = capturing && enqueueScan(app, turn, end)
  const kept = capturing ? { ...turn, answer: maskedTail(stop.message, ANSWER_LENGTH) } : TURN.empty
  writeSlot(app.home, visit, TURN, { ...kept, id: visit.turn, running: false, from: end })
  return scanQueued
}

function capturedProject(app: App, visit: Visit): Project | undefined {
  const project = app.settings.capture && visit.session !== '' ? visit.project : undefined
  return project && isCapturedAt(app, visit, project) ? project : undefined
}

function isCapturedAt(app: App, visit: Visit, { folder }: Project): boolean {
  return app.settings.capture && !isIgnored(app, folder) && !isPaused(app, visit)
}

const endOfTranscript = ({ host, transcript }: Visit): Cursor =>
  (transcript && host.transcript?.cursorAtEnd(transcript)) || 0
