import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The lines that `marked` picks in the transcript of a session. Undefined if there is none below `folder`. */
export function transcriptLines(
  folder: string,
  sessionId: string | undefined,
  marked: RegExp,
): string | undefined {
  const file = sessionId && findFile(folder, `${sessionId}.jsonl`)
  if (!file) return undefined
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => marked.test(line)).join('\n')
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
