import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Driver, textIn } from './driver.ts'

/** It unpacks 235 MB at its first start, so the tests share one copy. */
const CACHE = fileURLToPath(new URL('../node_modules/.cache/pkg', import.meta.url))

export const copilot: Driver = {
  program(build) {
    const wrapper = createRequire(import.meta.url).resolve(`copilot-${build}/package.json`)
    return createRequire(wrapper).resolve(`@github/copilot-linux-${process.arch}`)
  },

  // The provider is named in a file, because hooks are not given the variables that can do the same.
  configure({ userHome }, modelUrl, projects) {
    const files = {
      'config.json': { trustedFolders: projects },
      'settings.json': { banner: 'never', model: 'scripted/agent' },
      'providers.json': {
        providers: [{ name: 'scripted', type: 'openai', baseUrl: `${modelUrl}/v1` }],
        models: ['agent', 'small'].map((id) => ({ id, provider: 'scripted' })),
      },
    }
    mkdirSync(join(userHome, '.copilot'), { recursive: true })
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(userHome, '.copilot', name), JSON.stringify(content))
    const cache = join(userHome, '.cache', 'copilot')
    for (const folder of [cache, CACHE]) mkdirSync(folder, { recursive: true })
    symlinkSync(CACHE, join(cache, 'pkg'))
    return { COPILOT_OFFLINE: 'true' }
  },

  installCommands: (source) => [
    ['plugin', 'marketplace', 'add', source],
    ['plugin', 'install', 'off-the-wall@off-the-wall'],
  ],
  headlessArgs: (prompt) => ['--yolo', '-p', prompt],
  terminalArgs: ({ asksFirst }) => (asksFirst ? [] : ['--yolo']),
  readySign: /\? help/,
  refusal: [{ sign: /❯ 1\. Yes/, key: 'Down' }, { sign: /❯ 2\. Yes/, key: 'Down' }, { sign: /❯ \d\. No/ }],
  transcriptFolder: '.copilot/session-state',
  turnEndSign: /"hookType":"agentStop","success":true(?!,"output":\{"decision")/g,
  compaction: { command: '/compact', sign: /Compaction completed/ },
  pasteMs: 300,
  secondEscape: true,

  endpoint: '/v1/chat/completions',

  readRequest({ model, messages, tools = [] }, headers) {
    const newest = textIn(messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1))
    const agent = /subagent/.test(headers['x-interaction-type']) ? 'subagent' : 'agent'
    const isAside = tools.length === 0 || newest.includes('The history is being compacted')
    return {
      from: isAside ? 'aside' : agent,
      model,
      newest,
      tools: tools.map((tool) => (tool.function ?? tool.custom).name),
    }
  },

  answerEvents(steps, { id, project, model }) {
    const calls = steps
      .filter((step) => !('say' in step))
      .map((step, index) => {
        const [name, input] = toolOf(step, project)
        return {
          index,
          id: `call_${id}_${index}`,
          type: 'function',
          function: { name, arguments: JSON.stringify(input) },
        }
      })
    const content = steps.find((step) => 'say' in step)?.say ?? null
    const chunk = (choice, rest = {}) => ({
      id,
      model,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, ...choice }],
      ...rest,
    })
    const usage = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 }
    return [
      chunk({ delta: { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) } }),
      chunk({ delta: {}, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }, { usage }),
      '[DONE]',
    ]
  },
}

function toolOf(step, project) {
  if ('shell' in step) return ['bash', { command: step.shell, description: 'Run it' }]
  if ('edit' in step) return ['create', { path: join(project, step.edit), file_text: step.content }]
  const { title = 'errand', spawn: prompt, model } = step
  return [
    'task',
    { agent_type: 'general-purpose', name: title, description: title, prompt, model, mode: 'sync' },
  ]
}
