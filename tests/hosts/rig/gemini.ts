import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { type Driver, textIn } from './driver.ts'

export const gemini: Driver = {
  program: (build) => createRequire(import.meta.url).resolve(`gemini-${build}/bundle/gemini.js`),

  configure({ userHome }, modelUrl, projects) {
    const settings = {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      // With no model named, it asks one which to use.
      model: { name: 'gemini-2.5-flash' },
    }
    const trusted = Object.fromEntries(projects.map((folder) => [folder, 'TRUST_FOLDER']))
    mkdirSync(join(userHome, '.gemini'), { recursive: true })
    writeFileSync(join(userHome, '.gemini', 'settings.json'), JSON.stringify(settings))
    writeFileSync(join(userHome, '.gemini', 'trustedFolders.json'), JSON.stringify(trusted))
    return { GEMINI_API_KEY: 'not-a-key', GOOGLE_GEMINI_BASE_URL: modelUrl }
  },

  headlessArgs: (prompt) => ['--yolo', '-p', prompt],
  terminalArgs: ({ asksFirst }) => (asksFirst ? [] : ['--yolo']),
  readySign: /Type your message/,
  refusal: [{ sign: /Allow execution/, key: 'Escape' }, { sign: /Request cancelled/ }],
  transcriptFolder: '.gemini/tmp',
  turnEndSign: /"type":"gemini","content":"[^"]/g,
  busySign: /esc to cancel|Executing Hook/i,
  compaction: { command: '/compress', sign: /history compressed/i },
  pasteMs: 300,

  endpoint: /^\/v1beta\/models\//,
  isStreamed: (_, path) => path.endsWith(':streamGenerateContent'),

  readRequest({ contents, tools = [] }, _, path) {
    const names = tools
      .flatMap(({ functionDeclarations = [] }) => functionDeclarations)
      .map(({ name }) => name)
    const agent = names.includes('complete_task') ? 'subagent' : 'agent'
    return {
      from: names.length > 0 ? agent : 'aside',
      model: /models\/([^:]+)/.exec(path)[1],
      newest: textIn(contents.slice(contents.findLastIndex(({ role }) => role === 'model') + 1)),
      tools: names,
    }
  },

  answerEvents(steps, { from }) {
    const parts = steps.map((step) => partOf(step, from))
    // It compacts only a history that counts for more than its summary.
    const usageMetadata = { promptTokenCount: 20_000, candidatesTokenCount: 20, totalTokenCount: 20_020 }
    return [
      { candidates: [{ index: 0, finishReason: 'STOP', content: { role: 'model', parts } }], usageMetadata },
    ]
  },
}

function partOf(step, from) {
  const call = (name, args) => ({ functionCall: { name, args } })
  if ('shell' in step) return call('run_shell_command', { command: step.shell })
  if ('edit' in step) return call('write_file', { file_path: step.edit, content: step.content })
  if ('spawn' in step) return call('invoke_agent', { agent_name: 'generalist', prompt: step.spawn })
  return from === 'subagent' ? call('complete_task', { result: { response: step.say } }) : { text: step.say }
}
