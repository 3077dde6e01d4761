import { type Message, readMessage, typedWords } from '../../core/conversation/authorship.ts'
import type { Via } from '../../core/conversation/entry.ts'
import { asFields, type Fields } from '../../core/json.ts'
import { claudeMarkup } from './markup.ts'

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
  const message = readMessage(raw, claudeMarkup)
  const words = message.from === 'machine' ? undefined : typedWords(message)
  return message.from === 'command' && words === message.text ? undefined : words
}

/** A user record that holds no tool result. Undefined if it is no event in the conversation. */
export function readPrompt(record: Fields, text: string, personPresent: boolean): Prompt | undefined {
  if (text.startsWith('Stop hook feedback:')) return { kind: 'sent-back' }
  if (record.isCompactSummary || (record.isMeta && record.promptSource !== 'system')) return undefined
  // The host marks what it has run as a command, so any other text with a slash is a plain message.
  const command = commandIn(text)
  const message = command ?? readMessage(text, claudeMarkup)
  if (message.from === 'machine') {
    const passive = STARTS_NOTHING.test(text) && record.origin === undefined
    return passive ? undefined : { kind: 'machine-prompt' }
  }
  if (!personPresent || isMachineSent(record) || message.text === '') return { kind: 'machine-prompt' }
  if (command?.from === 'command')
    return { kind: 'typed', text: command.text, via: 'slash-args', command: command.name }
  const words = message.from === 'command' ? message.whole : message.text
  return { kind: 'typed', text: words, via: record.promptSource === 'queued' ? 'queued' : 'prompt' }
}

function commandIn(text: string): Message | undefined {
  if (!/^\s*<command-(?:name|message)>/.test(text)) return undefined
  const name = between(text, 'command-name').replace(/^\//, '')
  return readMessage(`/${name} ${between(text, 'command-args')}`, claudeMarkup)
}

function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`)
  const end = text.lastIndexOf(`</${tag}>`)
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end)
}
