import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Finished } from '../processes/run-command.ts'
import type { ModelAnswer, ModelRequest } from './model-call.ts'

/** How to put one prompt to a host with our hooks on, as `otw bench` does. The prompt goes on stdin. */
export type TaskRunner = {
  args(model: string, pluginFolder: string): string[]
  readAnswer(run: Finished, request: ModelRequest): ModelAnswer
  /** Finds the session's id in what the host printed. */
  sessionId: RegExp
  /** Below the host's config folder. */
  transcripts: string
  /** Marks the transcript lines that hold context which a hook added. */
  addedContext: RegExp
}

/** What hooks really got into the model's context, by the host's own account. Undefined with no transcript. */
export function contextAdded(
  runner: TaskRunner,
  { stdout }: Finished,
  configFolder: string,
): string | undefined {
  const id = runner.sessionId.exec(stdout)?.[1]
  const file = id && findFile(join(configFolder, runner.transcripts), `${id}.jsonl`)
  if (!file) return undefined
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => runner.addedContext.test(line)).join('\n')
}

/** From the last name down, which for dated folders is the newest first. */
function findFile(folder: string, ending: string): string | undefined {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).reverse()) {
      const path = join(folder, entry.name)
      const found = entry.isDirectory() ? findFile(path, ending) : entry.name.endsWith(ending) && path
      if (found) return found
    }
  } catch {
    // A folder that cannot be read does not hold a transcript that was written a moment ago.
  }
  return undefined
}
