import { type Message, readMessage } from '../../core/conversation/authorship.ts'
import type { Via } from '../../core/conversation/entry.ts'
import { asFields, type Fields } from '../../core/json.ts'

type Prompt =
  | { kind: 'typed'; text: string; via: Via; command?: string }
  | { kind: 'machine-prompt' }
  | { kind: 'sent-back' }

/** The host writes these as the user in the middle of a turn, or between two. */
const STARTS_NOTHING = /^\s*(?:<(?:local-command-|system-reminder>)|Caveat: |Tool loaded\.$|$)/

export function isInterrupt(text: string): boolean {
  return text.startsWith('[Request interrupted by user')
}

/** For a user record or a queued command. Older versions set none of these, and the text has to tell. */
export function isMachineSent({ isMeta, planContent, promptSource, origin }: Fields): boolean {
  const fromHuman = (asFields(origin).kind ?? 'human') === 'human'
  return isMeta === true || planContent !== undefined || promptSource === 'system' || !fromHuman
}

/** Undefined unless a person typed this as a message. */
export function ownWords(raw: string): string | undefined {
  const message = readMessage(raw)
  return message.from === 'person' ? message.text : undefined
}

/** A user record that holds no tool result. Undefined if it is no event in the conversation. */
export function readPrompt(record: Fields, text: string, personPresent: boolean): Prompt | undefined {
  if (text.startsWith('Stop hook feedback:')) return { kind: 'sent-back' }
  if (record.isCompactSummary || (record.isMeta && record.promptSource !== 'system')) return undefined
  const message = commandIn(text) ?? readMessage(text)
  if (message.from === 'machine') {
    const passive = STARTS_NOTHING.test(text) && record.origin === undefined
    return passive ? undefined : { kind: 'machine-prompt' }
  }
  if (!personPresent || isMachineSent(record) || message.text === '') return { kind: 'machine-prompt' }
  if (message.from === 'command')
    return { kind: 'typed', text: message.text, via: 'slash-args', command: message.name }
  return { kind: 'typed', text: message.text, via: record.promptSource === 'queued' ? 'queued' : 'prompt' }
}

function commandIn(text: string): Message | undefined {
  if (!/^\s*<command-(?:name|message)>/.test(text)) return undefined
  const name = between(text, 'command-name').replace(/^\//, '')
  return readMessage(`/${name} ${between(text, 'command-args')}`)
}

function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`)
  const end = text.lastIndexOf(`</${tag}>`)
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end)
}
