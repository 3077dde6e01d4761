import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { stringify } from 'smol-toml'
import { askAppServer } from '../../../src/hosts/codex/app-server.ts'
import { type Driver, textIn } from './driver.ts'
import { PATIENCE_MS } from './until.ts'

export const codex: Driver = {
  program: (build) => createRequire(import.meta.url).resolve(`codex-${build}/bin/codex.js`),

  configure({ userHome }, modelUrl, projects) {
    const provider = {
      name: 'scripted',
      base_url: `${modelUrl}/v1`,
      wire_api: 'responses',
      env_key: 'SCRIPTED_KEY',
    }
    const config = {
      model_provider: 'scripted',
      model_providers: { scripted: { ...provider, request_max_retries: 0, stream_max_retries: 0 } },
      projects: Object.fromEntries(projects.map((folder) => [folder, { trust_level: 'trusted' }])),
      check_for_update_on_startup: false,
      // Otherwise an Enter that follows the text too closely counts as part of a paste.
      disable_paste_burst: true,
      analytics: { enabled: false },
      feedback: { enabled: false },
    }
    mkdirSync(join(userHome, '.codex'), { recursive: true })
    writeFileSync(join(userHome, '.codex', 'config.toml'), stringify(config))
    return { SCRIPTED_KEY: 'not-a-key' }
  },

  installCommands: (source) => [
    ['plugin', 'marketplace', 'add', source],
    ['plugin', 'add', 'off-the-wall@off-the-wall'],
  ],
  headlessArgs: (prompt) => ['exec', '--skip-git-repo-check', '-s', 'workspace-write', prompt],
  // With its daemon, Codex copies 400 MB into each new home.
  terminalArgs: () => ['--no-daemon', '-s', 'workspace-write', '-a', 'on-request'],
  readySign: /· ~\//,
  refusal: [{ sign: /No, and tell/, key: 'Escape' }, { sign: /interrupted/ }],
  transcriptFolder: '.codex/sessions',
  turnEndSign: /"type":"task_complete"/g,

  endpoint: '/v1/responses',

  readRequest({ model, input, tools = [], text }, headers) {
    const isAnswer = ({ role, type }) => role === 'assistant' || type?.endsWith('_call')
    const agent = headers['x-openai-subagent'] ? 'subagent' : 'agent'
    const offered = [...tools, ...input.flatMap((item) => item.tools ?? [])]
    return {
      from: text?.format ? 'aside' : agent,
      model,
      newest: textIn(input.slice(input.findLastIndex(isAnswer) + 1)),
      tools: offered.flatMap((tool) => tool.tools ?? tool).map(({ name, type }) => name ?? type),
    }
  },

  answerEvents(steps, { id }) {
    const usage = { input_tokens: 100, output_tokens: 20, total_tokens: 120 }
    return [
      { type: 'response.created', response: { id } },
      ...steps.map((step, index) => ({
        type: 'response.output_item.done',
        item: itemOf(step, `${id}_${index}`),
      })),
      { type: 'response.completed', response: { id, usage } },
    ]
  },
}

function itemOf(step, id) {
  if ('say' in step) {
    const content = [{ type: 'output_text', text: step.say }]
    return { type: 'message', role: 'assistant', id: `msg_${id}`, phase: 'final_answer', content }
  }
  const call_id = `call_${id}`
  if ('spawn' in step) {
    const input = {
      task_name: step.title ?? 'errand',
      message: step.spawn,
      model: step.model,
      fork_turns: 'none',
    }
    return {
      type: 'function_call',
      call_id,
      namespace: 'collaboration',
      name: 'spawn_agent',
      arguments: JSON.stringify(input),
    }
  }
  // Current models call tools from JavaScript. The pragma keeps a busy machine from cutting the script short.
  const input = `// @exec: {"yield_time_ms": ${PATIENCE_MS}}\ntext(await tools.${callOf(step)})`
  return { type: 'custom_tool_call', call_id, name: 'exec', input }
}

function callOf(step) {
  if ('edit' in step) {
    const lines = step.content
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => `+${line}`)
    const patch = ['*** Begin Patch', `*** Add File: ${step.edit}`, ...lines, '*** End Patch']
    return `apply_patch(${JSON.stringify(patch.join('\n'))})`
  }
  const escalation = step.needsApproval && {
    sandbox_permissions: 'require_escalated',
    justification: 'May I?',
  }
  return `exec_command(${JSON.stringify({ cmd: step.shell, yield_time_ms: 30_000, ...escalation })})`
}

/** What "Trust all" under /hooks does. */
export async function trustCodexHooks({ env, project }) {
  const place = { env, cwd: project, timeoutMs: PATIENCE_MS }
  const listed = await askAppServer(place, 'hooks/list', { cwds: [project] })
  if (!listed.ok) throw new Error(listed.reason)
  const hashes = listed.value.data[0].hooks.map(({ key, currentHash }) => [
    key,
    { trusted_hash: currentHash },
  ])
  const edits = [{ keyPath: 'hooks.state', value: Object.fromEntries(hashes), mergeStrategy: 'upsert' }]
  const written = await askAppServer(place, 'config/batchWrite', { edits })
  if (!written.ok) throw new Error(written.reason)
}
