import { resolve } from 'node:path'
import type { Entry, Step } from '../../core/conversation/entry.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import type { Parser, ParserOptions } from '../common/transcripts/line-format.ts'
import { timeOf } from '../common/transcripts/records.ts'
import { otherTool, textIn, trackCalls } from '../common/transcripts/tool-calls.ts'
import type { Session } from '../transcripts.ts'
import { projectOf, stateFolderOf } from './config.ts'
import { actionOfTool } from './tools.ts'
import { followPrompts } from './transcript-prompts.ts'

/*
 * The file is a log of changes: a message is written again, under the same id, each time that one of its
 * calls moves on. What is later removed from the model's history did happen, so removals are passed over.
 */

export const PLAN_FEEDBACK = 'Plan rejected. User feedback: '
const AFTER_PLAN_FEEDBACK = '\n\nThe plan is stored at:'

const SENT_BACK = 'Agent execution blocked: '

/** The host records this as if the agent had said it. */
const FILLER = '[The previous response was interrupted'

/** What the agent said, without its thoughts. */
export function spokenIn(content: unknown): string {
  return textIn(Array.isArray(content) ? content.filter((part) => !asFields(part).thought) : content).trim()
}

export function createParser(
  session: Session,
  { steps = false, headless = false, file }: ParserOptions,
): Parser {
  const calls = trackCalls(steps)
  const prompts = followPrompts(headless ? undefined : file)
  const seen = new Set<string>()
  const isNew = (id: string): boolean => !seen.has(id) && Boolean(seen.add(id))
  /** The messages since the history was built anew. If a patch follows them, they are a compaction's copies. */
  let held: Fields[] | undefined
  let at = 0

  function read(record: Fields): Entry[] {
    if (record.sessionId !== undefined) readHeader(record)
    if (record.$patch !== undefined && held?.length) {
      held = undefined
      return [{ kind: 'compaction', at }]
    }
    if (record.$set !== undefined) {
      const released = release()
      if (asFields(record.$set).sessionId !== undefined) held = []
      return released
    }
    if (record.id === undefined) return []
    held?.push(record)
    return held ? [] : readMessage(record)
  }

  function release(): Entry[] {
    const messages = held ?? []
    held = undefined
    return messages.flatMap(readMessage)
  }

  function readHeader({ sessionId, kind }: Fields): void {
    session.id ??= asText(sessionId)
    session.folder ??= file && projectOf(stateFolderOf(file))
    if (kind === 'subagent') session.sender = 'machine'
  }

  function readMessage(record: Fields): Entry[] {
    at = Math.max(at, timeOf(record, at))
    const id = asText(record.id)
    if (record.type === 'gemini') return readAnswer(record, id)
    if (record.type === 'user') return readUser(record, id)
    const text = textIn(record.content)
    if (text.startsWith(SENT_BACK)) prompts.expectSendBack(text.slice(SENT_BACK.length))
    if (!text.startsWith('Request cancelled')) return []
    const pending = calls.pending()
    return [...calls.flush(at), { kind: 'interrupt', pending, at, id }]
  }

  function readAnswer({ content, toolCalls }: Fields, id: string | undefined): Entry[] {
    const text = spokenIn(content)
    const speaks = text !== '' && !text.startsWith(FILLER) && isNew(`said ${id}`)
    if (speaks) calls.agentSpoke()
    const entries: Entry[] = speaks ? [{ kind: 'said', text, at, id }] : []
    // A compaction's copy has its calls among the parts, and their results in the next message.
    for (const call of [...asList(toolCalls).map(asFields), ...partsOf(content, 'functionCall')]) {
      const callId = asText(call.id) ?? ''
      const args = asFields(call.args)
      const action = actionOfTool(call.name, args) ?? otherTool(call.name, args)
      const folder = asText(args.dir_path)
      const cwd = folder && session.folder ? resolve(session.folder, folder) : folder
      if (isNew(`call ${callId}`)) calls.open(callId, { action, cwd })
      at = Math.max(at, timeOf(call, at))
      for (const result of partsOf(call.result, 'functionResponse')) entries.push(...close(callId, result))
    }
    return entries
  }

  function readUser(record: Fields, id: string | undefined): Entry[] {
    const results = partsOf(record.content, 'functionResponse')
    if (results.length > 0) return results.flatMap((result) => close(asText(result.id) ?? '', result))
    const entry = session.sender !== 'machine' && isNew(`user ${id}`) ? prompts.read(record, at) : undefined
    if (!entry) return []
    return entry.kind === 'sent-back' ? [entry] : [...calls.flush(at), entry]
  }

  function close(id: string, { name, response }: Fields): Entry[] {
    if (!calls.get(id)) return []
    const { output: printed, error } = asFields(response)
    const output = (asText(error) ?? asText(printed) ?? '').replace(/<\/?untrusted_context>/g, '').trim()
    const pending = calls.pending(id)
    const step = calls.close(
      id,
      at,
      outcomeOf(name, output, error !== undefined),
      output.replace(/^Output: /, ''),
    )
    if (name !== 'exit_plan_mode' || !output.startsWith(PLAN_FEEDBACK)) return step
    const [text = ''] = output.slice(PLAN_FEEDBACK.length).split(AFTER_PLAN_FEEDBACK)
    return [...step, { kind: 'typed', text, via: 'rejection', midTurn: true, pending, at, id }]
  }

  return { read, end: () => [...release(), ...calls.flush(at)] }
}

const partsOf = (content: unknown, kind: string): Fields[] =>
  asList(content).flatMap((part) => (asFields(part)[kind] ? [asFields(asFields(part)[kind])] : []))

const NEVER_RAN =
  /^(?:Tool execution (?:blocked|denied)|\[Operation Cancelled\]|Command was cancelled by user)/
const IN_BACKGROUND = /^Command (?:is running in|moved to) background/
/** The host adds these lines after the output, and only for a command that has failed. */
const FAILED = /^(?:Exit Code: [1-9]|Signal: \w|Command was automatically cancelled)/m

function outcomeOf(tool: unknown, output: string, isError: boolean): Step['outcome'] {
  if (NEVER_RAN.test(output)) return 'refused'
  if (tool !== 'run_shell_command') return isError ? 'failed' : 'ok'
  if (IN_BACKGROUND.test(output)) return 'running'
  return isError || FAILED.test(output) ? 'failed' : 'ok'
}
