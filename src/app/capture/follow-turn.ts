import { maskedHead, maskedTail, prepareExchange } from '../../core/capture/exchange-limits.ts'
import { isRoutine } from '../../core/capture/routine.ts'
import { type Message, typedWords } from '../../core/conversation/authorship.ts'
import { ANSWER_LENGTH, REQUEST_LENGTH } from '../../core/conversation/exchange.ts'
import { requestAfter } from '../../core/conversation/exchanges.ts'
import type { Cursor } from '../../core/conversation/transcript-range.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Sender, Stop } from '../../hosts/host.ts'
import type { Project } from '../../store/project.ts'
import { dropState, firstTime, readState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { enqueueIfRoom, enqueueScan, rangeOf, TURN } from './turn.ts'

function isTrusted({ settings }: App, sender: Sender): boolean {
  return sender === 'person' || (sender === 'headless' && settings.captureHeadless)
}

/** False in the second of two installed copies, which are both given every prompt. */
function isFirstToHear(app: App, hook: HookContext, prompt: string): boolean {
  return !hook.turn || firstTime(app.dataDir, hook, 'turn', `heard-${shortId(`${hook.turn}\n${prompt}`)}`)
}

/** `isStored` if these words may be kept, and `hasNews` if the worker has something new. */
type Captured = { isStored: boolean; hasNews: boolean }

/** Queues a typed message with what it answers. */
export function capturePrompt(app: App, hook: HookContext, message: Message, sender: Sender): Captured {
  const { session: sessionId, transcript } = hook
  const host = hook.host.name
  const project = capturedProject(app, hook)
  const words =
    project && message.from !== 'machine' && isTrusted(app, sender) ? typedWords(message) : undefined
  if (hook.agent || sessionId === '' || (words && !isFirstToHear(app, hook, words)))
    return { isStored: false, hasNews: false }
  const turn = readState(app.dataDir, hook, TURN)
  const end = endOfTranscript(hook)
  const midTurn = turn.running && turn.id !== undefined && turn.id === hook.turn
  const started = { id: hook.turn, running: true, from: midTurn && turn.captured ? turn.from : end }
  const scanQueued = project !== undefined && !midTurn && enqueueScan(app, turn, end)

  if (!project || words === undefined) {
    // The person's next message may answer what the agent makes of a notification.
    const kept = project && message.from === 'machine' ? turn : TURN.empty
    writeState(app.dataDir, hook, TURN, { ...kept, ...started })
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
  writeState(app.dataDir, hook, TURN, {
    ...started,
    captured: { host, sessionId, project, transcript },
    request,
    answer: '',
  })
  recordActivity(app, hook, { kind: 'prompt', host })
  return { isStored: true, hasNews: scanQueued || worthJudging }
}

/** Keeps the end of the answer for the next prompt. Returns true if the worker has something new. */
export function captureStop(app: App, hook: HookContext, stop: Stop): boolean {
  if (hook.agent || hook.session === '') return false
  dropState(app.dataDir, hook, 'turn')
  const turn = readState(app.dataDir, hook, TURN)
  const end = endOfTranscript(hook)
  const capturing = turn.captured !== undefined && isCapturedAt(app, hook, turn.captured.project)
  const scanQueued = capturing && enqueueScan(app, turn, end)
  const kept = capturing ? { ...turn, answer: maskedTail(stop.message, ANSWER_LENGTH) } : TURN.empty
  writeState(app.dataDir, hook, TURN, { ...kept, id: hook.turn, running: false, from: end })
  return scanQueued
}

function capturedProject(app: App, hook: HookContext): Project | undefined {
  const project = app.settings.capture && hook.session !== '' ? hook.project : undefined
  return project && isCapturedAt(app, hook, project) ? project : undefined
}

function isCapturedAt(app: App, hook: HookContext, { folder }: Project): boolean {
  return app.settings.capture && !isIgnored(app, folder) && !isPaused(app, hook)
}

const endOfTranscript = ({ host, transcript }: HookContext): Cursor =>
  (transcript && host.transcript?.cursorAtEnd(transcript)) || 0
