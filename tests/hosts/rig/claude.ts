import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { type Driver, textIn } from './driver.ts'

const API_KEY = 'not-a-key-the-model-is-scripted'
const TOOLS = 'Bash,Write,Edit,Agent,Task'

export const claude: Driver = {
  program(build) {
    const wrapper = createRequire(import.meta.url).resolve(`claude-${build}/package.json`)
    return createRequire(wrapper).resolve(`@anthropic-ai/claude-code-linux-${process.arch}/claude`)
  },

  configure({ userHome, env }, modelUrl, projects) {
    mkdirSync(join(userHome, '.claude'), { recursive: true })
    const answers = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [API_KEY.slice(-20)], rejected: [] },
      projects: Object.fromEntries(projects.map((folder) => [folder, { hasTrustDialogAccepted: true }])),
    }
    writeFileSync(join(userHome, '.claude.json'), JSON.stringify(answers))
    return {
      ANTHROPIC_API_KEY: API_KEY,
      ANTHROPIC_BASE_URL: modelUrl,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_TMPDIR: env.TMPDIR,
      // A suggestion's request looks like the agent's, and would take a scripted reply.
      CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false',
      DISABLE_AUTOUPDATER: '1',
    }
  },

  installCommands: (source) => [
    ['plugin', 'marketplace', 'add', source],
    ['plugin', 'install', 'off-the-wall@off-the-wall'],
  ],
  headlessArgs: (prompt) => ['-p', prompt, '--allowedTools', TOOLS],
  terminalArgs: ({ asksFirst, build }) => [
    '--permission-mode',
    build === 'oldest' ? 'default' : 'manual',
    ...(asksFirst ? [] : ['--allowedTools', TOOLS]),
  ],
  readySign: /❯/,
  refusal: [{ sign: /❯ 1\. Yes/, key: 'Up' }, { sign: /❯ \d\. No/, key: 'Tab' }, { sign: /No, and tell/ }],
  transcriptFolder: '.claude/projects',
  turnEndSign: /"subtype":"turn_duration"/g,

  endpoint: '/v1/messages',

  readRequest({ model, messages, tools = [] }, headers) {
    const newest = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    const agent = headers['x-claude-code-agent-id'] ? 'subagent' : 'agent'
    return {
      from: tools.length > 0 ? agent : 'aside',
      model,
      newest: textIn(newest),
      tools: tools.map(({ name }) => name),
    }
  },

  answerEvents(steps, { id, project, model }) {
    const usage = { input_tokens: 100, output_tokens: 20 }
    const stop_reason = steps.every((step) => 'say' in step) ? 'end_turn' : 'tool_use'
    return [
      {
        type: 'message_start',
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
      },
      ...steps.flatMap((step, index) => {
        const [content_block, delta] = blockOf(step, `toolu_${id}_${index}`, project)
        return [
          { type: 'content_block_start', index, content_block },
          { type: 'content_block_delta', index, delta },
          { type: 'content_block_stop', index },
        ]
      }),
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ]
  },
}

function blockOf(step, id, project) {
  if ('say' in step)
    return [
      { type: 'text', text: '' },
      { type: 'text_delta', text: step.say },
    ]
  const [name, input] = toolOf(step, project)
  return [
    { type: 'tool_use', id, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ]
}

function toolOf(step, project) {
  if ('shell' in step) return ['Bash', { command: step.shell }]
  if ('edit' in step) return ['Write', { file_path: join(project, step.edit), content: step.content }]
  return [
    'Agent',
    { description: step.title ?? 'errand', prompt: step.spawn, model: step.model, run_in_background: false },
  ]
}
