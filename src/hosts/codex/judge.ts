import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import { complaintOf, type Finished, runCommand } from '../../process/run-command.ts'
import {
  commandFor,
  countTokens,
  failureOf,
  modelCaller,
  writeInstructions,
} from '../common/model-command.ts'
import type { AskModel, ModelAnswer, ModelRequest } from '../model.ts'

// `--ephemeral` alone still runs hooks, and the judge would call itself.
const MINIMAL_FLAGS = [
  '--ephemeral',
  '--skip-git-repo-check',
  '--json',
  '-s',
  'read-only',
  '--disable',
  'hooks',
]

const UNWANTED_FEATURES = [
  'plugins',
  'apps',
  'shell_tool',
  'unified_exec',
  'view_image',
  'goals',
  'sleep_tool',
  'image_generation',
  'tool_suggest',
  'memories',
  'shell_snapshot',
  'unbounded_connection_retries',
]

// Not `--ignore-user-config`: it drops a custom provider, and the text would go to another vendor.
const LEAN_SETTINGS = [
  'agents.enabled=false',
  'web_search=disabled',
  'approval_policy=never',
  'model_reasoning_effort=low',
  'project_doc_max_bytes=0',
  'skills.include_instructions=false',
  'include_permissions_instructions=false',
  'include_environment_context=false',
  'notify=[]',
]

const REFUSAL = /\b(?:unknown|unexpected|unrecognized|invalid|unsupported)\b/i

/**
 * Codex exits over any feature or setting that it does not know, before it sends anything. A refused
 * feature is left out, so that losing one does not give the judge a shell; any other refusal leaves
 * only the minimal flags.
 */
export const askCodex: AskModel = modelCaller(async (request, folder) => {
  const command = commandFor('codex', request, folder)
  const deadline = Date.now() + request.timeoutMs
  const exec = (flags: string[], input: string) => {
    const args = ['exec', ...MINIMAL_FLAGS, ...(request.model ? ['-m', request.model] : []), ...flags, '-']
    return runCommand({ ...command, args, input, timeoutMs: Math.max(1, deadline - Date.now()) })
  }
  const settings = [...LEAN_SETTINGS, `model_instructions_file=${writeInstructions(request, folder)}`]

  async function ask(features: readonly string[]): Promise<ModelAnswer> {
    const flags = [
      ...features.flatMap((name) => ['--disable', name]),
      ...settings.flatMap((one) => ['-c', one]),
    ]
    let run = await exec(['--ignore-rules', ...flags], command.input)
    if (run.ok && wasRefused(run)) {
      const named = complaintOf(run).split(/\W+/)
      const known = features.filter((name) => !named.includes(name))
      if (known.length < features.length) return ask(known)
      run = await exec([], `${request.instructions}\n\n${command.input}`)
    }
    return run.ok ? readAnswer(run, request) : run
  }
  return ask(UNWANTED_FEATURES)
})

function wasRefused(run: Finished): boolean {
  return run.code !== 0 && eventsIn(run).length === 0 && REFUSAL.test(run.stderr)
}

/** From stdout alone: an `-o` file would put the answer, which quotes the user, where `forget` cannot reach. */
export function readAnswer(run: Finished, request: ModelRequest): ModelAnswer {
  const events = eventsIn(run).reverse()
  const last = (type: string): Fields => events.find((event) => event.type === type) ?? {}
  const message = events.map(({ item }) => asFields(item)).find(({ type }) => type === 'agent_message')
  const text = asText(events.length > 0 ? message?.text : run.stdout.trim())
  const failure = asText(asFields(last('turn.failed').error).message)
  if (run.code === 0 && text && !failure) {
    const tokens = countTokens(last('turn.completed').usage, ['input_tokens', 'output_tokens'])
    return { ok: true, text, tokens }
  }
  const unexplained = run.code === 0 ? 'the answer was empty' : complaintOf({ ...run, stdout: '' })
  return failureOf('codex', failure ?? asText(last('error').message) ?? unexplained, request)
}

function eventsIn({ stdout }: Finished): Fields[] {
  return stdout
    .split('\n')
    .map((line) => parseFields(line) ?? {})
    .filter(({ type }) => /^(?:thread\.|turn\.|item\.|error$)/.test(asText(type) ?? ''))
}
