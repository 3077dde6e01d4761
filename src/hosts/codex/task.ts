import type { TaskRunner } from '../models/task-run.ts'
import { readAnswer } from './judge.ts'

/** Codex cannot load a plugin for one run, so it uses the installed one, whose hooks must be trusted. */
export const codexTasks: TaskRunner = {
  args: (model) => ['exec', '--skip-git-repo-check', '--json', '-s', 'read-only', '-m', model, '-'],
  readAnswer,
  sessionId: /"thread_id":\s*"([\w-]+)"/,
  transcripts: 'sessions',
  addedContext: /"role":\s*"developer"/,
}
