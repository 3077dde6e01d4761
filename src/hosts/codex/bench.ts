import { join } from 'node:path'
import { transcriptLines } from '../common/context-added.ts'
import type { BenchRunner } from '../model.ts'
import { readAnswer } from './judge.ts'

/** Codex cannot load a plugin for one run, so it uses the installed one, whose hooks must be trusted. */
export const codexBench: BenchRunner = {
  args: (model) => ['exec', '--skip-git-repo-check', '--json', '-s', 'read-only', '-m', model, '-'],
  readAnswer,
  contextAdded({ stdout }, configDir) {
    const sessionId = /"thread_id":\s*"([\w-]+)"/.exec(stdout)?.[1]
    return transcriptLines(join(configDir, 'sessions'), sessionId, /"role":\s*"developer"/)
  },
}
