import { WRITERS } from './record-writers.ts'

/** A tool call as the labelled stops describe it: a `command` was run, or a `path` edited or read. */
export type Tool = {
  name?: string
  command?: string
  path?: string
  failed?: boolean
  output_tail?: string
  /** The text that an edit replaces, and the text that it puts in. */
  before?: string
  after?: string
}

export type Stop = {
  request?: string
  message?: string
  tools: Tool[]
  /** A turn that the user interrupted just before this one. */
  before?: Stop
}

const INTERRUPTS: Record<string, object> = {
  claude: {
    type: 'user',
    message: { role: 'user', content: [{ type: 'text', text: '[Request interrupted by user]' }] },
  },
  codex: { type: 'event_msg', payload: { type: 'turn_aborted', reason: 'interrupted' } },
}

let records = 0

const nextTime = (): string => new Date(Date.UTC(2026, 2, 4) + 1000 * records++).toISOString()

/** The records that `host` writes for one turn, or for the part of one that has no request. */
export function recordsOfTurn(host: string, cwd: string, stop: Stop): object[] {
  const writer = WRITERS[host]?.({ id: 's', cwd, time: nextTime, uuid: () => `u${records}` })
  if (writer) {
    const called = (tool: Tool): object[] =>
      writer.called({ ...tool, path: isEdit(tool) ? tool.path : undefined, output: tool.output_tail })
    return [
      ...(stop.before ? [...recordsOfTurn(host, cwd, stop.before), ...writer.interrupted()] : []),
      ...(stop.request ? writer.typed(stop.request) : []),
      ...stop.tools.flatMap(called),
      ...(stop.message ? writer.said(stop.message) : []),
    ]
  }
  const earlier = stop.before ? [...recordsOfTurn(host, cwd, stop.before), INTERRUPTS[host]] : []
  const rows = [...earlier, ...(host === 'claude' ? claudeRecords(cwd, stop) : codexRecords(cwd, stop))]
  return rows.map((row) => ({
    timestamp: nextTime(),
    ...row,
  }))
}

const isEdit = ({ name = 'Edit', path }: Tool): boolean =>
  path !== undefined && /^(?:Edit|Write|apply_patch)$/.test(name)

function claudeRecords(cwd: string, { request, message, tools }: Stop): object[] {
  const record = (role: string, content: unknown): object => ({
    type: role,
    uuid: `u${records++}`,
    cwd,
    message: { role, content },
  })
  const calls = tools.flatMap((tool) => {
    const id = `t${records++}`
    const name = isEdit(tool) ? 'Edit' : tool.command === undefined ? tool.name : 'Bash'
    const input = {
      command: tool.command,
      file_path: tool.path,
      old_string: tool.before,
      new_string: tool.after,
    }
    const result = { tool_use_id: id, content: tool.output_tail ?? '', is_error: tool.failed === true }
    return [
      record('assistant', [{ type: 'tool_use', id, name, input }]),
      record('user', [{ type: 'tool_result', ...result }]),
    ]
  })
  return [
    ...(request ? [record('user', request)] : []),
    ...calls,
    ...(message ? [record('assistant', [{ type: 'text', text: message }])] : []),
  ]
}

function codexRecords(cwd: string, { request, message, tools }: Stop): object[] {
  const event = (payload: object): object => ({ type: 'event_msg', payload })
  const item = (payload: object): object => ({ type: 'response_item', payload })
  const calls = tools.flatMap((tool) => {
    const call = { call_id: `t${records++}` }
    const { command, path = '', failed, output_tail: printed = '' } = tool
    if (isEdit(tool)) {
      const marked = (sign: string, text?: string): string => (text ? `${text.replace(/^/gm, sign)}\n` : '')
      const hunk = marked('-', tool.before) + marked('+', tool.after)
      const files = path.split(', ').map((file) => `*** Update File: ${file}\n${hunk}`)
      const input = `*** Begin Patch\n${files.join('')}*** End Patch`
      const output = failed ? 'apply_patch verification failed' : 'Success. Updated the following files:'
      return [
        item({ type: 'custom_tool_call', ...call, name: 'apply_patch', input }),
        item({ type: 'custom_tool_call_output', ...call, output }),
      ]
    }
    const header = printed.includes('\nOutput:')
      ? ''
      : `Process exited with code ${failed ? 1 : 0}\nOutput:\n`
    const args = JSON.stringify({ cmd: command, workdir: cwd })
    return [
      item({
        type: 'function_call',
        ...call,
        name: command === undefined ? tool.name : 'exec_command',
        arguments: args,
      }),
      item({ type: 'function_call_output', ...call, output: header + printed }),
    ]
  })
  return [
    ...(request ? [event({ type: 'task_started' }), event({ type: 'user_message', message: request })] : []),
    ...calls,
    ...(message ? [event({ type: 'agent_message', message, phase: 'final_answer' })] : []),
  ]
}
