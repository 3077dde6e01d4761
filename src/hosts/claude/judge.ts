import { asText, type Fields, isFields } from '../../core/json.ts'
import { complaintOf, type Finished, runCommand } from '../../process/run-command.ts'
import {
  commandFor,
  countTokens,
  failureOf,
  modelCaller,
  writeInstructions,
} from '../common/model-command.ts'
import type { AskModel, ModelAnswer, ModelRequest } from '../model.ts'

// Not `--bare`, which ignores a subscription's login, nor `--setting-sources ""`, which drops the user's proxy.
const LEAN_FLAGS = [
  ['--output-format', 'json'],
  ['--tools', ''],
  ['--no-session-persistence'],
  ['--strict-mcp-config'],
  ['--disable-slash-commands'],
  ['--settings', '{"disableAllHooks":true}'],
].flat()

// Variables rather than flags, because an older version ignores those that it does not know.
const LEAN_ENV = {
  CLAUDE_CODE_SAFE_MODE: '1',
  // The variable behind `--bare`.
  CLAUDE_CODE_SIMPLE: '0',
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  // By default a 401 or 429 is tried again for three minutes.
  CLAUDE_CODE_MAX_RETRIES: '1',
  // Some versions refuse to start inside another session.
  CLAUDECODE: undefined,
}

const TOKEN_FIELDS = [
  'input_tokens',
  'cache_creation_input_tokens',
  'cache_read_input_tokens',
  'output_tokens',
]

export const askClaude: AskModel = modelCaller(async (request, folder) => {
  const command = commandFor('claude', request, folder)
  const args = [
    '-p',
    ...(request.model ? ['--model', request.model] : []),
    ...LEAN_FLAGS,
    ...instructionFlags(request, folder),
  ]
  const run = (flags: readonly string[]) =>
    runCommand({ ...command, args: flags, env: { ...command.env, ...LEAN_ENV } })
  const answerTo = async (flags: readonly string[]): Promise<ModelAnswer> => {
    const finished = await run(flags)
    return finished.ok ? readAnswer(finished, request) : finished
  }
  const answer = await answerTo(args)
  if (answer.ok || answer.cause !== 'logged-out') return answer
  // `--bare` is announced as the default for `-p`. A version that has made it so will list a way out.
  const help = await run(['--help'])
  const [notBare] = (help.ok && /--no-bare\b/.exec(help.stdout)) || []
  return notBare ? answerTo([notBare, ...args]) : answer
})

/** A `.cmd` shim cuts an argument at its first line break, and the whole command at 8,191 characters. */
function instructionFlags(request: ModelRequest, folder: string): string[] {
  return process.platform === 'win32'
    ? ['--system-prompt-file', writeInstructions(request, folder)]
    : ['--system-prompt', request.instructions]
}

export function readAnswer(run: Finished, request: ModelRequest): ModelAnswer {
  const result = findResult(run.stdout)
  const text = result ? asText(result.result) : asText(run.stdout.trim())
  // `subtype` says "success" after an API error too.
  if (run.code === 0 && !result?.is_error && text) {
    return { ok: true, text, tokens: countTokens(result?.usage, TOKEN_FIELDS) }
  }
  if (!result) return failureOf('claude', run.code === 0 ? 'the answer was empty' : complaintOf(run), request)
  const status = result.api_error_status ? ` (status ${result.api_error_status})` : ''
  return failureOf('claude', `${text ?? 'the answer was empty'}${status}`, request)
}

/** A wrapper script may print lines of its own, and the `verbose` setting prints a list of every message. */
function findResult(stdout: string): Fields | undefined {
  return [stdout, ...stdout.split('\n')]
    .flatMap(messagesIn)
    .filter(isFields)
    .find((message) => message.type === 'result' || 'is_error' in message)
}

function messagesIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat()
  } catch {
    return []
  }
}
