import type { Entry } from '../../core/conversation/entry.ts'
import { startsTurn } from '../../core/conversation/turns.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import type { Parser } from '../common/transcripts/line-format.ts'
import { timeOf } from '../common/transcripts/records.ts'
import { otherTool, textIn, trackCalls } from '../common/transcripts/tool-calls.ts'
import type { Sender } from '../host.ts'
import type { ReadOptions, Session } from '../transcripts.ts'
import { isGraphical } from './clients.ts'
import { actionOfTool } from './tools.ts'
import { isInterrupt, isMachineSent, ownWords, readPrompt } from './transcript-prompts.ts'
import { followQueue } from './transcript-queue.ts'
import { outcomeOf, typedIntoResult } from './transcript-results.ts'

const blocksOf = (record: Fields): Fields[] => asList(asFields(record.message).content).map(asFields)

export function createParser(session: Session, { steps = false, headless = false }: ReadOptions): Parser {
  const calls = trackCalls(steps)
  const queue = followQueue()
  let at = 0
  let sender: Sender = 'person'

  const personPresent = (): boolean => sender === 'person' || (sender === 'headless' && headless)

  function read(record: Fields): Entry[] {
    at = timeOf(record, at)
    if (record.cwd !== undefined || record.type === 'user') {
      sender = senderOf(record)
      session.id ??= asText(record.sessionId)
      session.folder ??= asText(record.cwd)
      session.sender ??= sender
    }
    const id = asText(record.uuid)
    switch (record.type) {
      case 'assistant':
        return [...absorbedMessages(), ...readAssistant(record, id, record.isSidechain === true)]
      case 'user':
        // Gemini CLI has records of this type too.
        return record.message === undefined ? [] : readUser(record, id)
      case 'attachment':
        return readAttachment(asFields(record.attachment), id)
      case 'progress':
        return steps ? readProgress(record) : []
      case 'system':
        return record.subtype === 'compact_boundary' ? [{ kind: 'compaction', at, id }] : []
      case 'pr-link':
        session.remoteUrl ??= asText(record.prUrl)?.replace(/\/(?:pull|-\/merge_requests)\/\d+.*/, '')
        return []
      case 'queue-operation':
        queue.apply(record, at)
        return []
      default:
        return []
    }
  }

  function readAssistant(record: Fields, id: string | undefined, bySubagent: boolean): Entry[] {
    const { content, model } = asFields(record.message)
    if (model === '<synthetic>' || record.isApiErrorMessage) return []
    const text = bySubagent ? '' : textIn(content).trim()
    if (text) calls.agentSpoke()
    for (const { type, id: callId, name, input } of blocksOf(record)) {
      if (type !== 'tool_use') continue
      const action = actionOfTool(name, asFields(input)) ?? otherTool(name, asFields(input))
      calls.open(asText(callId) ?? '', { action, cwd: asText(record.cwd), ...(bySubagent && { bySubagent }) })
    }
    return text ? [{ kind: 'said', text, at, id }] : []
  }

  function readUser(record: Fields, id: string | undefined): Entry[] {
    const results = blocksOf(record).filter(({ type }) => type === 'tool_result')
    const text = textIn(asFields(record.message).content)
    if (record.isSidechain === true) return results.flatMap((result) => close(result, record))
    if (results.length > 0) return readResults(record, results, text, id)
    queue.delivered(text)
    if (isInterrupt(text)) return [...absorbedMessages(), ...interrupt(id)]
    const prompt = readPrompt(record, text, personPresent())
    if (!prompt) return []
    const entry = { ...prompt, at, id }
    return startsTurn(entry) ? [...absorbedMessages(), ...calls.flush(at), entry] : [entry]
  }

  /** `note` is text beside the results: what was typed with an approval, or a marker of the host's. */
  function readResults(record: Fields, results: Fields[], note: string, id: string | undefined): Entry[] {
    const entries: Entry[] = []
    const add = (
      text: string | undefined,
      via: 'prompt' | 'rejection',
      pending: string | undefined,
    ): void => {
      if (text && personPresent()) entries.push({ kind: 'typed', text, via, midTurn: true, pending, at, id })
    }
    let pending: string | undefined
    for (const result of results) {
      pending = calls.pending(asText(result.tool_use_id))
      entries.push(...close(result, record))
      const typed = typedIntoResult(result, record)
      if (typed) add(typed.text, typed.via, typed.question ?? pending)
    }
    if (isInterrupt(note)) return [...entries, ...interrupt(id)]
    if (!isMachineSent(record)) add(ownWords(note), 'prompt', pending)
    return entries
  }

  function close(result: Fields, record: Fields): Entry[] {
    const output = textIn(result.content)
    return calls.close(asText(result.tool_use_id) ?? '', at, outcomeOf(result, record, output), output)
  }

  function interrupt(id: string | undefined): Entry[] {
    const pending = calls.pending()
    return [...calls.flush(at), { kind: 'interrupt', pending, at, id }]
  }

  function readAttachment(attachment: Fields, id: string | undefined): Entry[] {
    const { type, hookEvent, prompt, commandMode = 'prompt' } = attachment
    if (type === 'hook_additional_context' && hookEvent === 'Stop') return [{ kind: 'sent-back', at, id }]
    if (type !== 'queued_command') return []
    queue.delivered(textIn(prompt))
    return commandMode === 'prompt' && !isMachineSent(attachment) ? queued(textIn(prompt), at, id) : []
  }

  function absorbedMessages(): Entry[] {
    return queue.takeAbsorbed().flatMap((message) => queued(message.text, message.at, undefined))
  }

  function queued(raw: string, at: number, id: string | undefined): Entry[] {
    const text = personPresent() ? ownWords(raw) : undefined
    return text
      ? [{ kind: 'typed', text, via: 'queued', midTurn: true, pending: calls.pending(), at, id }]
      : []
  }

  /** Some versions nest each record of a subagent in the parent's file. */
  function readProgress({ data, cwd }: Fields): Entry[] {
    const nested: Fields = { cwd, ...asFields(asFields(data).message), isSidechain: true }
    if (nested.type === 'assistant') return readAssistant(nested, undefined, true)
    return nested.type === 'user' ? readUser(nested, undefined) : []
  }

  return { read, end: () => [...absorbedMessages(), ...calls.flush(at)] }
}

/** By record, because `claude -p --resume` appends to a person's session, and the other way round. */
function senderOf({ isSidechain, entrypoint, promptSource }: Fields): Sender {
  if (isSidechain === true) return 'machine'
  if (isGraphical(entrypoint)) return 'person'
  return promptSource === 'sdk' || asText(entrypoint)?.startsWith('sdk') ? 'headless' : 'person'
}
