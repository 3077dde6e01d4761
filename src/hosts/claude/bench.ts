import { join } from 'node:path'
import { transcriptLines } from '../common/context-added.ts'
import type { BenchRunner } from '../model.ts'
import { readAnswer } from './judge.ts'

export const claudeBench: BenchRunner = {
  args: (model, pluginFolder) =>
    [
      ['-p', '--model', model],
      ['--output-format', 'json'],
      ['--tools', 'Read'],
      ['--strict-mcp-config'],
      ['--plugin-dir', pluginFolder],
    ].flat(),
  // Some versions refuse to start inside another session.
  env: { CLAUDECODE: undefined },
  readAnswer,
  contextAdded({ stdout }, configDir) {
    const sessionId = /"session_id":\s*"([\w-]+)"/.exec(stdout)?.[1]
    return transcriptLines(join(configDir, 'projects'), sessionId, /"type":\s*"hook_additional_context"/)
  },
}
