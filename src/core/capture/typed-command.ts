import { type Markup, type Message, readMessage } from '../conversation/authorship.ts'

export type TypedCommand =
  | { verb: 'remember' | 'forget' | 'allow' | 'apply' | 'global'; argument: string }
  | { verb: 'pause' | 'resume' }

/** The whole prompt must be the command, so that talking about one never runs it. */
const COMMAND = /^otw +(?:(pause|resume)$|(forget|allow|apply|global) +([\w-]+)$|remember(?:\s+|$))/

export function readTypedCommand(prompt: string, markup: Markup): TypedCommand | undefined {
  if (!prompt.includes('otw ') && !prompt.includes('remember')) return undefined
  const message = readMessage(prompt, markup, { keepPastes: true })
  if (message.from === 'machine') return undefined
  if (message.from === 'command') {
    return isSkill(message, 'remember') ? { verb: 'remember', argument: message.text } : undefined
  }
  const match = COMMAND.exec(message.text)
  if (!match) return undefined
  const [opening, bare, withCode, code = ''] = match
  if (bare === 'pause' || bare === 'resume') return { verb: bare }
  if (withCode === 'forget' || withCode === 'allow' || withCode === 'apply' || withCode === 'global')
    return { verb: withCode, argument: code }
  return { verb: 'remember', argument: message.text.slice(opening.length) }
}

/** Whether the person typed this skill of ours, in its short or its full form. */
export function isSkill(message: Message, skill: string): boolean {
  return message.from === 'command' && (message.name === skill || message.name === `off-the-wall:${skill}`)
}
