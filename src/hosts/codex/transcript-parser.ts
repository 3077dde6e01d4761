import { readMessage, typedWords } from '../../core/conversation/authorship.ts'
import type { Entry } from '../../core/conversation/entry.ts'
import { asFields, asText, type Fields } from '../../core/json.ts'
import type { Parser } from '../common/transcripts/line-format.ts'
import { timeOf } from '../common/transcripts/records.ts'
import { textIn, trackCalls } from '../common/transcripts/tool-calls.ts'
import type { Sender } from '../host.ts'
import type { ReadOptions, Session } from '../transcripts.ts'
import { codexMarkup } from './markup.ts'
import { attributeSession, attributeTurn } from './sender.ts'
import { followSteps } from './transcript-steps.ts'

const FOLDER_IN_CONTEXT = /<cwd>([^<]+)<\/cwd>|^Current working directory: (.+)$/m

/** The desktop app acts on lines such as `::git-push{...}` and does not show them. */
const DIRECTIVE = /^::[a-z-]+\{.*\}$/gm

export function createParser(session: Session, { steps = false, headless = false }: ReadOptions): Parser {
  const calls = trackCalls(steps)
  const tools = followSteps(calls)
  let at = 0
  let cwd: string | undefined
  /** A forked subagent's file begins with a copy of its parent's history. */
  let firstOwnOrdinal = 0
  /** Set from `task_started` until the turn ends. The oldest files mark neither. */
  let turn: { sender?: Sender; prompted: boolean } | undefined
  let lastSaid = ''

  function read(record: Fields): Entry[] {
    at = timeOf(record, at)
    if (record.payload === undefined) return readBare(record)
    const payload = asFields(record.payload)
    if (record.type === 'session_meta') open(payload)
    if (typeof record.ordinal === 'number' && record.ordinal < firstOwnOrdinal) return []
    if (record.type === 'turn_context') cwd = asText(payload.cwd) ?? cwd
    if (record.type === 'compacted') return [{ kind: 'compaction', at }]
    if (record.type === 'event_msg') return readEvent(payload)
    return record.type === 'response_item' ? tools.readItem(payload, at, cwd) : []
  }

  function open(meta: Fields): void {
    if (session.sender) return
    cwd = asText(meta.cwd)
    // Before Codex recorded a source, it kept rollouts of interactive sessions only.
    Object.assign(session, {
      id: asText(meta.id),
      folder: cwd,
      remoteUrl: asText(asFields(meta.git).repository_url),
      sender: attributeSession({ source: 'cli', ...meta }).sender,
    })
    firstOwnOrdinal = Number(meta.subagent_history_start_ordinal) || 0
  }

  /** Files from mid-2025 have a header and bare items, so the model's own input is all there is to read. */
  function readBare(item: Fields): Entry[] {
    if (item.type === undefined && item.id !== undefined) open(item)
    if (item.type !== 'message') return tools.readItem(item, at, cwd)
    const text = textIn(item.content)
    if (item.role === 'assistant') return said(text)
    if (text.startsWith('<environment_context>')) {
      cwd = FOLDER_IN_CONTEXT.exec(text)?.slice(1).find(Boolean) ?? cwd
      session.folder ??= cwd
    }
    return item.role === 'user' && readMessage(text, codexMarkup).from !== 'machine' ? prompt(text) : []
  }

  function readEvent(event: Fields): Entry[] {
    switch (event.type) {
      case 'task_started':
        return startTurn(asFields(event.turn_attribution).turn_trigger)
      case 'user_message':
        return prompt(asText(event.message) ?? '')
      case 'agent_message':
        return said(asText(event.message) ?? '')
      case 'item_completed':
        return readCompleted(asFields(event.item))
      case 'task_complete': {
        turn = undefined
        const final = asText(event.last_agent_message)
        return final === undefined || final === lastSaid ? [] : said(final)
      }
      case 'turn_aborted': {
        turn = undefined
        const pending = calls.pending()
        const byPerson = (event.reason ?? 'interrupted') === 'interrupted'
        return byPerson ? [...calls.flush(at), { kind: 'interrupt', pending, at }] : []
      }
      default:
        return tools.readEnd(event, at, cwd)
    }
  }

  function readCompleted(item: Fields): Entry[] {
    if (item.type === 'UserMessage') return prompt(textIn(item.content), asText(item.id))
    if (item.type === 'AgentMessage') return said(textIn(item.content))
    return item.type === 'HookPrompt' ? [{ kind: 'sent-back', at }] : tools.readEnd(item, at, cwd)
  }

  function startTurn(trigger: unknown): Entry[] {
    const sender = attributeTurn(trigger)?.sender
    turn = { sender, prompted: false }
    // Such a turn may have no message at all.
    return sender === 'machine' ? [...calls.flush(at), { kind: 'machine-prompt', at }] : []
  }

  function prompt(raw: string, id?: string): Entry[] {
    const midTurn = turn?.prompted === true
    if (turn) turn.prompted = true
    if (turn?.sender === 'machine' && !midTurn) return []
    const message = readMessage(raw, codexMarkup)
    if (message.from === 'machine' || !personPresent(midTurn))
      return midTurn ? [] : [...calls.flush(at), { kind: 'machine-prompt', at, id }]

    // Codex has no slash commands here: a skill named on its own is still something that was typed.
    const text = typedWords(message) || raw.trim()
    if (midTurn) return [{ kind: 'typed', text, via: 'queued', midTurn, pending: calls.pending(), at, id }]
    const command = message.from === 'command' && text === message.text ? message.name : undefined
    lastSaid = ''
    return [
      ...calls.flush(at),
      { kind: 'typed', text, via: command ? 'slash-args' : 'prompt', command, at, id },
    ]
  }

  function personPresent(midTurn: boolean): boolean {
    if (session.sender === 'machine') return false
    const ofTurn = midTurn && turn?.sender === 'machine' ? undefined : turn?.sender
    const sender = ofTurn ?? session.sender ?? 'person'
    return sender === 'person' || (sender === 'headless' && headless)
  }

  function said(raw: string): Entry[] {
    lastSaid = raw
    calls.agentSpoke()
    const text = raw.replace(DIRECTIVE, '').trim()
    return text ? [{ kind: 'said', text, at }] : []
  }

  return { read, end: () => calls.flush(at) }
}
