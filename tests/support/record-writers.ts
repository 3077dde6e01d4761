import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export type Clock = { id: string; cwd: string; time(): string; uuid(): string }

/** A shell `command`, an edit of `path`, or else a tool of that `name`. */
export type Call = {
  name?: string
  command?: string
  path?: string
  before?: string
  after?: string
  output?: string
  failed?: boolean
}

/** The records that a host writes for each thing that can happen in a session. */
type Writer = {
  opening(): object[]
  typed(text: string): object[]
  queued(text: string): object[]
  said(text: string): object[]
  called(call: Call): object[]
  rejected(command: string, reason: string): object[]
  interrupted(command?: string): object[]
}

export const WRITERS: Partial<Record<string, (clock: Clock) => Writer>> = { gemini, copilot }

function gemini({ id, time, uuid }: Clock): Writer {
  const message = (type: string, content: unknown): object => {
    const timestamp = time()
    return { id: uuid(), timestamp, type, content }
  }
  const typed = (text: string): object[] => [message('user', [{ text }])]

  function call(name: string, args: object, status: string, response: object): object[] {
    const answer = message('gemini', '')
    const scheduled = { id: `call-${uuid()}`, name, args, status: 'scheduled' }
    const result = [{ functionResponse: { id: scheduled.id, name, response } }]
    return [
      answer,
      { $set: { lastUpdated: time() } },
      { ...answer, toolCalls: [scheduled] },
      { ...answer, toolCalls: [{ ...scheduled, status, result }] },
      ...(status === 'cancelled' ? [] : [message('user', result)]),
    ]
  }

  const interrupted = (command?: string): object[] => [
    ...(command
      ? call('run_shell_command', { command }, 'cancelled', { error: '[Operation Cancelled]' })
      : []),
    message('info', 'Request cancelled.'),
  ]
  return {
    opening: () => [{ sessionId: id, projectHash: 'hash', startTime: time(), kind: 'main' }],
    typed,
    // A queued message waits for the turn to end.
    queued: typed,
    said: (text) => [message('gemini', text)],
    called({ name = 'read_file', command, path, before, after, output = '', failed }) {
      if (command !== undefined) {
        const printed = `<untrusted_context>\nOutput: ${output}${failed ? '\nExit Code: 1' : ''}\n</untrusted_context>`
        return call('run_shell_command', { command }, 'success', { output: printed })
      }
      const args = { file_path: path, old_string: before, new_string: after }
      const response = failed ? { error: output || 'Failed to edit.' } : { output }
      return call(path ? 'replace' : name, args, failed ? 'error' : 'success', response)
    },
    rejected: (command, reason) => [...interrupted(command), ...typed(reason)],
    interrupted,
  }
}

function copilot({ id, cwd, time, uuid }: Clock): Writer {
  const event = (type: string, data: object): object => {
    const timestamp = time()
    return { type, data, id: uuid(), timestamp }
  }
  const typed = (content: string, delivery: string): object[] => [
    event('user.message', { content, transformedContent: content, delivery }),
  ]

  function call(toolName: string, input: object, ending: (toolCallId: string) => object[]): object[] {
    const toolCallId = `call-${uuid()}`
    return [
      event('assistant.message', {
        content: '',
        toolRequests: [{ toolCallId, name: toolName, arguments: input }],
      }),
      event('tool.execution_start', { toolCallId, toolName, arguments: input }),
      ...ending(toolCallId),
    ]
  }
  const completed = (toolCallId: string, data: object): object =>
    event('tool.execution_complete', { toolCallId, ...data })

  return {
    opening: () => [event('session.start', { sessionId: id, context: { cwd } })],
    typed: (text) => typed(text, 'idle'),
    queued: (text) => typed(text, 'steering'),
    said: (content) => [event('assistant.message', { content, toolRequests: [] })],
    called({ name = 'view', command, path, before, after, output = '', failed }) {
      if (command !== undefined) {
        const content = `${output}\n<shellId: 0 completed with exit code ${failed ? 1 : 0}>`
        return call('bash', { command }, (callId) => [
          completed(callId, { success: true, result: { content } }),
        ])
      }
      const outcome = failed
        ? { error: { message: output, code: 'failure' } }
        : { result: { content: output } }
      return call(path ? 'edit' : name, { path, old_str: before, new_str: after }, (callId) => [
        completed(callId, { success: !failed, ...outcome }),
      ])
    },
    rejected: (command, feedback) =>
      call('bash', { command }, (toolCallId) => [
        event('permission.completed', {
          toolCallId,
          result: { kind: 'denied-interactively-by-user', feedback },
        }),
        completed(toolCallId, {
          success: false,
          error: { message: 'The user rejected this tool call.', code: 'denied' },
        }),
      ]),
    interrupted: (command) => [
      ...(command ? call('bash', { command }, () => []) : []),
      event('abort', { reason: 'user_abort' }),
    ],
  }
}

type GeminiRecord = { sessionId?: string; type?: string; timestamp?: string; content?: { text?: string }[] }

/** What Gemini CLI keeps beside a transcript: the project's folder, and a log in which each prompt stands as typed. */
export function writeGeminiState(
  transcript: string,
  folder: string,
  records: readonly GeminiRecord[] = [],
): void {
  const state = dirname(dirname(transcript))
  const log = records
    .filter(({ type, content }) => type === 'user' && content?.[0]?.text)
    .map(({ timestamp, content }) => ({
      sessionId: records[0]?.sessionId,
      type: 'user',
      message: content?.[0]?.text,
      timestamp,
    }))
  mkdirSync(dirname(transcript), { recursive: true })
  writeFileSync(join(state, '.project_root'), folder)
  if (log.length > 0) writeFileSync(join(state, 'logs.json'), JSON.stringify(log, null, 2))
}
