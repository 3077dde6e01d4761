import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Machine } from '../host.ts'

export const configDir = ({ env, userHome }: Machine): string =>
  join(env.GEMINI_CLI_HOME || userHome, '.gemini')

/** Without this it starts a second time to enlarge its heap, which doubles the time of a short command. */
export const QUICK_START = { GEMINI_CLI_NO_RELAUNCH: 'true' }

/** The folder in which it keeps one project's state, and in `chats` its transcripts. */
export const stateFolderOf = (transcript: string): string => dirname(dirname(transcript))

export function projectOf(stateFolder: string): string | undefined {
  try {
    return readFileSync(join(stateFolder, '.project_root'), 'utf8').trim() || undefined
  } catch {
    return undefined
  }
}
