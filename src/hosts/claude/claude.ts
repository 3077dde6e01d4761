import { join } from 'node:path'
import { samplePayload } from '../common/wire-format.ts'
import type { Host, Machine } from '../host.ts'
import { claudeBench } from './bench.ts'
import { findExecutables } from './clients.ts'
import { checkSettings } from './diagnose.ts'
import { readEvent, renderReply } from './hook.ts'
import { claudeInstaller } from './install.ts'
import { askClaude } from './judge.ts'
import { claudeMarkup } from './markup.ts'
import { howToLogIn } from './provider.ts'
import { claudeTranscripts } from './transcript.ts'

const configDir = ({ env, userHome }: Machine): string => env.CLAUDE_CONFIG_DIR || join(userHome, '.claude')

export const claude: Host = {
  name: 'claude',
  title: 'Claude Code',
  command: 'claude',
  configDir,
  findExecutables,
  projectVariable: 'CLAUDE_PROJECT_DIR',
  instructionFiles: ['CLAUDE.md', '.claude/CLAUDE.md'],
  fallbackInstructionFile: 'AGENTS.md',
  markup: claudeMarkup,
  // A plain prompt that is held back stays in the input box, and the next one is glued to it.
  typedPrefix: '/otw',
  // A handler may add 10,000 characters, and the first also carries the checklist and the routing text.
  limits: { briefingParts: [9050, 10_000, 10_000] },
  readEvent,
  renderReply,
  sampleCall(hook, sample) {
    const payload = samplePayload(hook, sample)
    return payload && { payload, env: { CLAUDE_PROJECT_DIR: sample.folder } }
  },
  transcript: claudeTranscripts,
  model: {
    ask: askClaude,
    howToLogIn: (machine) => howToLogIn(configDir(machine), machine.env),
    // Claude Code resolves these aliases itself, so there is no list to read.
    fallback: { small: 'haiku', mid: 'sonnet', large: 'opus' },
    judgeTier: 'small',
    routing: { withEffort: false },
  },
  installer: claudeInstaller,
  diagnose: async (machine, { cwd }) => ({ checks: { settings: checkSettings(configDir(machine), cwd) } }),
  bench: claudeBench,
}
