import { asOutput, replyFields, samplePayload } from '../common/wire-format.ts'
import type { Host } from '../host.ts'
import { codexBench } from './bench.ts'
import { findExecutables } from './clients.ts'
import { configDir } from './config.ts'
import { readEvent } from './hook.ts'
import { codexInstaller } from './install.ts'
import { codexMarkup } from './markup.ts'
import { codexModels } from './models.ts'
import { codexTranscripts } from './transcript.ts'
import { diagnoseTrust } from './trust.ts'
import { workdirOfPendingCall } from './workdir.ts'

export const codex: Host = {
  name: 'codex',
  title: 'Codex',
  command: 'codex',
  configDir,
  findExecutables,
  instructionFiles: ['AGENTS.md'],
  markup: codexMarkup,
  // Its hooks file lifts the cap on the hooks that can give a briefing.
  limits: {},
  readEvent,
  folderOfCall: workdirOfPendingCall,
  renderReply: (event, reply) => asOutput(replyFields(event, reply)),
  sampleCall(hook, sample) {
    const payload = samplePayload(hook, sample)
    return payload && { payload, env: {} }
  },
  transcript: codexTranscripts,
  model: codexModels,
  installer: codexInstaller,
  diagnose: (_, run) => diagnoseTrust(run),
  bench: codexBench,
}
