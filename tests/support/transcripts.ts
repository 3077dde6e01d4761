import { createHash } from 'node:crypto'
import { type Clock, WRITERS } from './record-writers.ts'

/** One thing that happens in a made-up session. A `rejected` call carries the reason typed into it. */
export type Move =
  | { type: string }
  | { queue: string }
  | { say: string }
  | { run: string; output?: string; exit?: number; rejected?: string; interrupted?: true }
  | { edit: string }

export type Setting = { id?: string; cwd?: string; start?: number }

const REJECTED = "The user doesn't want to proceed with this tool use. The tool use was rejected."
const SECONDS_APART = 20

export const jsonLines = (rows: readonly object[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('')

/** The records that the current version of `host` writes. Equal settings give equal ids, as in a fork. */
export function sessionRecords(host: string, moves: readonly Move[], setting: Setting = {}): object[] {
  const { id = 'session', cwd = '/home/dev/shop', start = Date.UTC(2026, 2, 4) } = setting
  let count = 0
  const clock = {
    id,
    cwd,
    time: (): string => new Date(start + 1000 * SECONDS_APART * count++).toISOString(),
    uuid: (): string => uuidOf(`${id} ${count}`),
  }
  const writer = WRITERS[host]?.(clock)
  if (writer) {
    const recordsOf = (move: Move): object[] => {
      if ('type' in move) return writer.typed(move.type)
      if ('queue' in move) return writer.queued(move.queue)
      if ('say' in move) return writer.said(move.say)
      if ('edit' in move) return writer.called({ path: `${cwd}/${move.edit}` })
      if (move.rejected !== undefined) return writer.rejected(move.run, move.rejected)
      if (move.interrupted) return writer.interrupted(move.run)
      return writer.called({ command: move.run, output: move.output, failed: Boolean(move.exit) })
    }
    return [...writer.opening(), ...moves.flatMap(recordsOf)]
  }
  return host === 'claude' ? claudeRecords(moves, clock) : codexRecords(moves, clock)
}

export function uuidOf(seed: string): string {
  const hex = createHash('sha1').update(seed).digest('hex')
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
}

function claudeRecords(moves: readonly Move[], { id, cwd, time, uuid }: Clock): object[] {
  let parentUuid: string | null = null
  function record(body: object, rest: object = {}): object {
    const start = { parentUuid, isSidechain: false, ...body }
    parentUuid = uuid()
    return { ...start, uuid: parentUuid, timestamp: time(), ...rest, entrypoint: 'cli', cwd, sessionId: id }
  }
  const message = (role: string, content: unknown, rest?: object): object =>
    record({ type: role, message: { role, content } }, rest)

  function call(name: string, input: object, content: string, failed: boolean, rest: object): object[] {
    const callId = `toolu_${uuid().slice(-12)}`
    return [
      message('assistant', [{ type: 'tool_use', id: callId, name, input }]),
      message('user', [{ tool_use_id: callId, type: 'tool_result', content, is_error: failed }], rest),
    ]
  }

  return moves.flatMap((move) => {
    const origin = { kind: 'human' }
    if ('type' in move) return [message('user', move.type, { origin, promptSource: 'typed' })]
    if ('say' in move) return [message('assistant', [{ type: 'text', text: move.say }])]
    if ('queue' in move)
      return [
        record({ attachment: { type: 'queued_command', prompt: move.queue, origin }, type: 'attachment' }),
      ]
    if ('edit' in move) return call('Edit', { file_path: `${cwd}/${move.edit}` }, 'Updated.', false, {})
    const { run: command, output = '', exit = 0, rejected, interrupted } = move
    if (rejected === undefined && !interrupted) {
      const content = exit ? `Exit code ${exit}\n${output}` : output
      return call('Bash', { command }, content, exit !== 0, { toolUseResult: { stdout: output, stderr: '' } })
    }
    const refusal = call('Bash', { command }, REJECTED, true, {
      toolDenialKind: 'user-rejected',
      userFeedback: rejected,
    })
    return interrupted ? [...refusal, message('user', '[Request interrupted by user for tool use]')] : refusal
  })
}

function codexRecords(moves: readonly Move[], { id, cwd, time, uuid }: Clock): object[] {
  const line = (type: string, payload: object): object => ({ timestamp: time(), type, payload })
  const event = (type: string, rest: object = {}): object => line('event_msg', { type, ...rest })
  const item = (type: string, rest: object): object =>
    event('item_completed', { item: { type, id: uuid(), ...rest } })
  const typed = (text: string): object => item('UserMessage', { content: [{ type: 'text', text }] })
  const started = (): object => event('task_started', { turn_attribution: { turn_trigger: 'user' } })
  const meta = line('session_meta', {
    id,
    cwd,
    originator: 'codex-tui',
    source: 'vscode',
    thread_source: 'user',
  })

  const rows = moves.flatMap((move) => {
    if ('type' in move) return [started(), typed(move.type)]
    if ('queue' in move) return [typed(move.queue)]
    if ('say' in move) return [item('AgentMessage', { content: [{ type: 'Text', text: move.say }] })]
    if ('edit' in move)
      return [
        item('FileChange', { changes: { [`${cwd}/${move.edit}`]: { type: 'update' } }, status: 'completed' }),
      ]
    const { run: cmd, output = '', exit = 0, rejected, interrupted } = move
    const callId = `call_${uuid().slice(-12)}`
    const input = `text(await tools.exec_command(${JSON.stringify({ cmd })}))`
    const call = line('response_item', { type: 'custom_tool_call', call_id: callId, name: 'exec', input })
    // Refusing a command ends Codex's turn, and the reason is the next prompt.
    if (rejected || interrupted)
      return [
        call,
        event('turn_aborted', { reason: 'interrupted' }),
        ...(rejected ? [started(), typed(rejected)] : []),
      ]
    return [
      call,
      item('CommandExecution', {
        command: ['/bin/bash', '-lc', cmd],
        aggregated_output: output,
        exit_code: exit,
      }),
      line('response_item', {
        type: 'custom_tool_call_output',
        call_id: callId,
        output: `Script completed\nOutput:\n${output}`,
      }),
    ]
  })
  return [meta, ...rows]
}
