import { type Markup, type Message, readMessage } from '../conversation/authorship.ts'

export type TypedCommand =
  | { verb: 'remember' | 'forget' | 'apply' | 'global'; argument: string }
  | { verb: 'allow'; code?: string; wholeRule: boolean }
  | { verb: 'pause' | 'resume' }

/** The whole prompt must be the command, so that talking about one never runs it. */
const COMMAND = /^otw +(?:(pause|resume)$|(forget|apply|global) +([\w-]+)$|remember(?:\s+|$))/

export function readTypedCommand(prompt: string, markup: Markup): TypedCommand | undefined {
  if (!prompt.includes('otw ') && !prompt.includes('remember')) return undefined
  const message = readMessage(prompt, markup, { keepPastes: true })
  if (message.from === 'machine') return undefined
  if (message.from === 'command') {
    return isSkill(message, 'remember') ? { verb: 'remember', argument: message.text } : undefined
  }
  const allow = /^otw +allow(?: +(?!session$)(\w+))?( +(?:--)?session)?$/.exec(message.text)
  if (allow) return { verb: 'allow', code: allow[1], wholeRule: allow[2] !== undefined }
  const match = COMMAND.exec(message.text)
  if (!match) return undefined
  const [opening, bare, withCode, code = ''] = match
  if (bare === 'pause' || bare === 'resume') return { verb: bare }
  if (withCode === 'forget' || withCode === 'apply' || withCode === 'global')
    return { verb: withCode, argument: code }
  return { verb: 'remember', argument: message.text.slice(opening.length) }
}

/** Whether the person typed this skill of ours, in its short or its full form. */
export function isSkill(message: Message, skill: string): boolean {
  return message.from === 'command' && (message.name === skill || message.name === `off-the-wall:${skill}`)
}
