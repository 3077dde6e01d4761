import type { Entry } from '../../core/conversation/entry.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import { isOurSendBack } from '../common/send-back.ts'
import type { Parser } from '../common/transcripts/line-format.ts'
import { promptEntry } from '../common/transcripts/prompt-entry.ts'
import { timeOf } from '../common/transcripts/records.ts'
import { trackCalls } from '../common/transcripts/tool-calls.ts'
import type { ReadOptions, Session } from '../transcripts.ts'
import { copilotMarkup } from './markup.ts'
import { followTools } from './transcript-tools.ts'

/** Only the system prompt tells a headless run, and it is written after the run's first message. */
const HEADLESS = 'You are running in non-interactive mode'

export function createParser(session: Session, { steps = false, headless = false }: ReadOptions): Parser {
  const calls = trackCalls(steps)
  const tools = followTools(calls)
  let at = 0
  let cwd: string | undefined
  let personPresent = true
  let isIdle = false
  let sendBack: string | undefined
  /** A prompt that waits for the record after it. */
  let held: Entry | undefined

  function read(record: Fields): Entry[] {
    const data = asFields(record.data)
    if (record.type === 'system.message' && !record.agentId)
      personPresent = headless || !asText(data.content)?.includes(HEADLESS)
    const released = release()
    at = timeOf(record, at)
    return [...released, ...(record.agentId ? readOfSubagent(record, data) : readOwn(record, data))]
  }

  function release(): Entry[] {
    const prompt = held
    held = undefined
    if (!prompt) return []
    return [personPresent ? prompt : { kind: 'machine-prompt', at: prompt.at, id: prompt.id }]
  }

  function readOfSubagent({ type }: Fields, data: Fields): Entry[] {
    if (type === 'tool.execution_start') tools.start(data, { cwd, bySubagent: true })
    return type === 'tool.execution_complete' ? tools.complete(data, at) : []
  }

  function readOwn(record: Fields, data: Fields): Entry[] {
    const id = asText(record.id)
    switch (record.type) {
      case 'session.start':
        session.id ??= asText(data.sessionId)
        return readContext(asFields(data.context))
      case 'session.context_changed':
        return readContext(data)
      case 'user.message':
        return readUser(data, id)
      case 'system.notification':
        // One that comes while the agent works starts no turn.
        return isIdle ? [{ kind: 'machine-prompt', at, id }] : []
      case 'assistant.message':
        isIdle = asList(data.toolRequests).length === 0
        return said(data.content, id)
      case 'session.task_complete':
        return said(data.summary, id)
      case 'tool.execution_start':
        tools.start(data, { cwd })
        return []
      case 'tool.execution_complete':
        return tools.complete(data, at)
      case 'permission.completed': {
        const text = asText(asFields(data.result).feedback)?.trim()
        const pending = calls.pending(asText(data.toolCallId))
        return text && personPresent
          ? [{ kind: 'typed', text, via: 'rejection', midTurn: true, pending, at, id }]
          : []
      }
      case 'hook.end':
        if (data.hookType === 'agentStop') sendBack = asText(asFields(data.output).reason)?.trim()
        return []
      case 'abort': {
        const pending = calls.pending()
        return [...calls.flush(at), { kind: 'interrupt', pending, at, id }]
      }
      case 'session.compaction_complete':
        return data.success === true ? [{ kind: 'compaction', at, id }] : []
      default:
        return []
    }
  }

  function readContext(context: Fields): Entry[] {
    cwd = asText(context.cwd) ?? cwd
    session.folder ??= cwd
    const [host, repository] = [asText(context.repositoryHost), asText(context.repository)]
    if (context.hostType === 'github' && host && repository)
      session.remoteUrl ??= `https://${host}/${repository}`
    return []
  }

  function said(content: unknown, id: string | undefined): Entry[] {
    const text = asText(content)?.trim()
    if (!text) return []
    calls.agentSpoke()
    return [{ kind: 'said', text, at, id }]
  }

  function readUser(data: Fields, id: string | undefined): Entry[] {
    isIdle = false
    const typed = asText(data.content)?.trim() ?? ''
    const source = asText(data.source) ?? 'user'
    if (isOurSendBack(typed) || typed === sendBack || data.isAutopilotContinuation === true)
      return [{ kind: 'sent-back', at, id }]
    // The text of a skill that the agent has called up.
    if (source.startsWith('skill')) return []
    const wasExpanded = !asText(data.transformedContent)?.includes(typed)
    const entry: Entry =
      source === 'user'
        ? promptEntry(typed, copilotMarkup, { wasExpanded, at, id })
        : { kind: 'machine-prompt', at, id }
    if (data.delivery === 'steering')
      return entry.kind === 'typed' && personPresent
        ? [{ ...entry, via: 'queued', midTurn: true, unheard: true, pending: calls.pending() }]
        : []
    held = entry
    return calls.flush(at)
  }

  return { read, end: () => [...release(), ...calls.flush(at)] }
}
