import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { writeGeminiState } from './record-writers.ts'
import { recordsOfTurn } from './stop-transcripts.ts'
import { jsonLines } from './transcripts.ts'

/*
 * A test speaks of events and tools in Claude Code's terms. A dialect turns them into what its host
 * would send, and writes what that host would have on disk by then.
 */

type Payload = Record<string, unknown>
type Setting = { root: string; userHome: string; id: string; folder: string; headless: boolean }

export type Dialect = {
  transcript: string
  env: Record<string, string>
  /** `typed` is false for a prompt that the host or a hook sends. */
  payload(event: string, fields: Payload, options: { turn: number; typed: boolean }): Payload
}

export const DIALECTS: Record<string, (setting: Setting) => Dialect> = { claude, codex, gemini, copilot }

const common = ({ id, folder }: Setting, transcript: string, event: string): Payload => ({
  session_id: id,
  transcript_path: transcript,
  cwd: folder,
  hook_event_name: event,
})

function open(transcript: string, first: object): void {
  mkdirSync(dirname(transcript), { recursive: true })
  if (!existsSync(transcript)) writeFileSync(transcript, jsonLines([first]))
}

const readJson = (file: string) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined)

function claude(setting: Setting): Dialect {
  const transcript = join(setting.root, `claude-${setting.id}.jsonl`)
  return {
    transcript,
    env: { CLAUDE_PROJECT_DIR: setting.folder, CLAUDE_CODE_ENTRYPOINT: setting.headless ? 'sdk-cli' : 'cli' },
    payload: (event, fields, { turn }) => ({
      ...common(setting, transcript, event),
      prompt_id: `turn-${turn}`,
      ...fields,
    }),
  }
}

function codex(setting: Setting): Dialect {
  const { root, id, folder, headless } = setting
  const transcript = join(root, `codex-${id}.jsonl`)
  open(transcript, {
    type: 'session_meta',
    payload: { id, cwd: folder, source: headless ? 'exec' : 'vscode' },
  })
  return {
    transcript,
    env: {},
    payload: (event, fields, { turn }) => ({
      ...common(setting, transcript, event),
      turn_id: `turn-${turn}`,
      ...fields,
    }),
  }
}

function gemini(setting: Setting): Dialect {
  const { userHome, id, folder, headless } = setting
  const state = join(userHome, '.gemini', 'tmp', folder.replace(/\W/g, '-').slice(-40))
  const transcript = join(state, 'chats', `session-${id}.jsonl`)
  writeGeminiState(transcript, folder)
  open(transcript, { sessionId: id, kind: 'main' })
  const TOOLS: Payload = {
    Bash: 'run_shell_command',
    Write: 'write_file',
    Edit: 'replace',
    Agent: 'invoke_agent',
  }
  return {
    transcript,
    env: {},
    payload(event, { last_assistant_message: message, typedAs, ...fields }, { typed }) {
      const timestamp = new Date().toISOString()
      if (event === 'UserPromptSubmit' && typed && !headless) {
        const entry = { sessionId: id, type: 'user', message: typedAs ?? fields.prompt, timestamp }
        const log = [...(readJson(join(state, 'logs.json')) ?? []), entry]
        writeFileSync(join(state, 'logs.json'), JSON.stringify(log, null, 2))
      }
      const tool_name = TOOLS[String(fields.tool_name)] ?? fields.tool_name
      return {
        ...common(setting, transcript, event),
        timestamp,
        prompt_response: message,
        ...fields,
        tool_name,
      }
    },
  }
}

function copilot(setting: Setting): Dialect {
  const { userHome, id, folder, headless } = setting
  const transcript = join(userHome, '.copilot', 'session-state', id, 'events.jsonl')
  const history = join(userHome, '.copilot', 'command-history-state.json')
  open(transcript, { type: 'session.start', data: { sessionId: id, context: { cwd: folder } } })
  return {
    transcript,
    env: { COPILOT_CLI: '1', ...(!headless && { COPILOT_LOADER_PID: '1' }) },
    payload(event, { last_assistant_message: message, typedAs, ...fields }, { typed }) {
      if (event === 'UserPromptSubmit' && typed && !headless) {
        const commandHistory = [typedAs ?? fields.prompt, ...(readJson(history)?.commandHistory ?? [])]
        writeFileSync(history, JSON.stringify({ commandHistory }))
      }
      if (
        typeof message === 'string' &&
        !readFileSync(transcript, 'utf8').trimEnd().split('\n').at(-1)?.includes(JSON.stringify(message))
      )
        appendFileSync(transcript, jsonLines(recordsOfTurn('copilot', folder, { tools: [], message })))
      const {
        file_path: path,
        content: file_text,
        old_string: old_str,
        new_string: new_str,
        ...rest
      } = (fields.tool_input ?? {}) as Payload
      const tool_input = fields.tool_input && { path, file_text, old_str, new_str, ...rest }
      return {
        ...common(setting, transcript, event),
        transcript_path: event === 'Stop' ? transcript : undefined,
        ...fields,
        tool_input,
      }
    },
  }
}

/** What a hook of any host has printed. */
export function readReply(output: string) {
  const lines = output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
  const progress = lines.find(({ type }) => type === 'progress')
  const { hookSpecificOutput, ...top } = lines.find((line) => line !== progress) ?? {}
  const all = { ...top, ...hookSpecificOutput }
  const reason = all.permissionDecisionReason ?? all.reason
  return {
    context: all.additionalContext ?? '',
    notice: all.systemMessage ?? progress?.message ?? '',
    ...((all.permissionDecision ?? all.decision) === 'ask'
      ? { block: '', ask: reason ?? all.systemMessage }
      : { block: reason ?? '' }),
  }
}
