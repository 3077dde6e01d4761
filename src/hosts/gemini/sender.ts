import { asText } from '../../core/json.ts'
import { SECOND } from '../../core/time.ts'
import { timeOf } from '../common/transcripts/records.ts'
import type { EventOrigin, HookCall, Prompt } from '../host.ts'
import { COMMAND_MARK, FILES_HEADING } from './markup.ts'
import { lastAnswer } from './transcript.ts'
import { readTypedLog, type Typed } from './typed-log.ts'

/** How long before its hook a prompt may have been logged under another session's id. */
const JUST_TYPED = 30 * SECOND

/** Room in the log for the prompts that other sessions of the project have had meanwhile. */
const SPARE_BYTES = 16 * 1024

/** A person's prompt is given as it was typed, without what the host has expanded it to. */
export function readPrompt({ payload, env }: HookCall, { session, transcript }: EventOrigin): Prompt {
  const text = asText(payload.prompt) ?? ''
  // The shell tool sets this variable.
  if (env.GEMINI_CLI) return { kind: 'prompt', text, sender: 'headless', because: 'an agent started it' }
  const log = transcript ? readTypedLog(transcript, 2 * Buffer.byteLength(text) + SPARE_BYTES) : []
  const now = timeOf(payload, Date.now())
  const latestOfEach = [...new Map(log.map((entry) => [entry.session, entry])).values()]
  const candidates = latestOfEach.filter((entry) => entry.session === session || now - entry.at < JUST_TYPED)
  const typed = candidates.find((entry) => isSourceOf(text, entry, transcript ?? ''))
  if (typed) return { kind: 'prompt', text: typed.text, sender: 'person' }
  return log.some((entry) => entry.session === session)
    ? { kind: 'prompt', text, sender: 'machine', because: 'the host or a hook sent it' }
    : { kind: 'prompt', text, sender: 'headless', because: 'it was not typed in the terminal' }
}

function isSourceOf(prompt: string, { text, at }: Typed, transcript: string): boolean {
  if (prompt === text) return true
  // The host may spell a path differently once it has resolved it, and leaves out the spaces around it.
  if (text.includes('@')) {
    const withoutPaths = (words: string): string => words.replace(/@(?:\\ |\S)*|\s/g, '')
    if (withoutPaths(prompt.split(FILES_HEADING, 1)[0] ?? '') === withoutPaths(text)) return true
  }
  if (!text.startsWith('/')) return false
  const argument = text.replace(/^\S+\s*/, '')
  const isExpansion = argument ? prompt.includes(argument) : prompt.startsWith(COMMAND_MARK)
  // Once the agent has answered, the command has had its turn, and must not run again.
  return isExpansion && at > timeOf(lastAnswer(transcript) ?? {}, 0)
}
