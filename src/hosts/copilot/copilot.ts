import { join } from 'node:path'
import { checkHookSwitch } from '../common/settings-file.ts'
import type { Host } from '../host.ts'
import { configDir } from './config.ts'
import { readEvent, renderReply, sampleCall } from './hook.ts'
import { copilotInstaller } from './install.ts'
import { askCopilot } from './judge.ts'
import { copilotMarkup } from './markup.ts'
import { howToLogIn, ownProviderModel } from './provider.ts'
import { copilotTranscripts } from './transcript.ts'

export const copilot: Host = {
  name: 'copilot',
  title: 'Copilot CLI',
  command: 'copilot',
  configDir,
  // It reads all of these, so a checklist that another host has is not written twice.
  instructionFiles: ['AGENTS.md', '.github/copilot-instructions.md', 'CLAUDE.md', 'GEMINI.md'],
  markup: copilotMarkup,
  limits: {},
  readEvent,
  renderReply,
  sampleCall,
  transcript: copilotTranscripts,
  model: {
    ask: askCopilot,
    howToLogIn,
    fallback: { small: 'claude-haiku-5.5', mid: 'claude-sonnet-5.5', large: 'claude-opus-5.5' },
    judgeTier: 'small',
    ownModel: ownProviderModel,
    routing: {
      withEffort: false,
      // Its spawn tool says to choose only when the user has asked for that, and no list tells what a plan has.
      note: "This is the user's own setting: they ask you to choose. If these models are not available, leave `model` out.",
    },
  },
  installer: copilotInstaller,
  async diagnose(machine, { cwd }) {
    const files = [
      join(cwd, '.github', 'copilot', 'settings.local.json'),
      join(cwd, '.github', 'copilot', 'settings.json'),
      join(configDir(machine), 'settings.json'),
    ]
    return { checks: { settings: checkHookSwitch(files, 'disableAllHooks', true) } }
  },
}
