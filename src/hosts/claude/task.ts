import type { TaskRunner } from '../models/task-run.ts'
import { readAnswer } from './judge.ts'

export const claudeTasks: TaskRunner = {
  args: (model, pluginFolder) =>
    [
      ['-p', '--model', model],
      ['--output-format', 'json'],
      ['--tools', 'Read'],
      ['--strict-mcp-config'],
      ['--plugin-dir', pluginFolder],
    ].flat(),
  readAnswer,
  sessionId: /"session_id":\s*"([\w-]+)"/,
  transcripts: 'projects',
  addedContext: /"type":\s*"hook_additional_context"/,
}
