import { join } from 'node:path'
import { checkHookSwitch } from '../common/settings-file.ts'
import type { Host } from '../host.ts'
import { configDir } from './config.ts'
import { readEvent, renderReply, sampleCall } from './hook.ts'
import { geminiInstaller } from './install.ts'
import { askGemini } from './judge.ts'
import { geminiMarkup } from './markup.ts'
import { geminiTranscripts } from './transcript.ts'

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  command: 'gemini',
  configDir,
  instructionFiles: ['GEMINI.md'],
  markup: geminiMarkup,
  limits: { contextAfterAction: true },
  readEvent,
  renderReply,
  sampleCall,
  transcript: geminiTranscripts,
  model: {
    ask: askGemini,
    howToLogIn: ({ env }) =>
      env.GEMINI_API_KEY ? 'Check GEMINI_API_KEY' : 'Start gemini in a terminal and type /auth',
    // Gemini CLI resolves these aliases itself.
    fallback: { small: 'flash-lite', mid: 'flash', large: 'pro' },
    judgeTier: 'mid',
  },
  installer: geminiInstaller,
  async diagnose(machine, { cwd }) {
    const files = [join(cwd, '.gemini'), configDir(machine)].map((folder) => join(folder, 'settings.json'))
    return { checks: { settings: checkHookSwitch(files, 'hooksConfig.enabled', false) } }
  },
}
