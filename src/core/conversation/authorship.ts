import { OMISSION } from './exchange.ts'

export type Message =
  | { from: 'person'; text: string }
  /** A slash command or skill. Only `text`, its arguments, is the person's own wording. */
  | { from: 'command'; name: string; text: string }
  | { from: 'machine' }

const MACHINE_TAGS = [
  'system-reminder',
  'environment[-_](?:context|instructions|details)',
  '(?:permissions|user|developer)[-_ ]instructions',
  'instructions',
  'command-(?:name|message|args)',
  'local-command-(?:caveat|stdout|stderr)',
  'bash-(?:input|stdout|stderr)',
  'request-interrupted',
  'turn_aborted',
  '(?:task|subagent)[-_]notification',
  '(?:teammate|agent|aside_agent|system|automated)[-_]message',
  'automation',
  'hook_prompt',
  'codex_(?:delegation|internal_context)',
  'recommended_plugins',
  'skill',
]

const MACHINE_MARKUP = new RegExp(
  [
    `^<(?:${MACHINE_TAGS.join('|')})[\\s>/]`,
    '^\\[(?:off-the-wall|request interrupted|automated (?:message|task)|automation|system[- ]reminder|relay|subagent)\\b',
    '^#+ agents\\.md instructions',
  ].join('|'),
)

/** These are exact, because a person can also begin with "Stop hook says". A line break marks the end of a line or of the text. */
const MACHINE_SENTENCES = [
  'automated message:',
  'automated task:',
  'automation:',
  'relay:',
  'scheduled task:',
  'cron job:',
  'this is an automated message',
  'this is an automated task',
  'this is a scheduled task',
  'caveat: the messages below were generated',
  'stop hook feedback:',
  'stop hook additional context:',
  'this session is being continued from a previous conversation',
  'base directory for this skill:',
  'implement the following plan:\n',
  'tool loaded.\n',
]

/** Editors put their own context in the same message as the typed text. */
const WRAPPER_TAG =
  /<(system_instruction|system-reminder|ide_opened_file|ide_selection|context(?= ref=))[\s>]/

/** Claude Code puts a long paste between two of these. */
const PASTE_TAG = /<\/?pasted_content id="[^"\n]{0,64}">/

/** A second slash or a dot makes a path, and `$NAME` is a variable. */
const COMMAND = /^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i

/** Tells from the text alone who wrote a prompt, and strips what a host or editor wrapped around it. */
export function readMessage(raw: string, { keepPastes = false } = {}): Message {
  const whole = raw.includes('<') ? withoutWrappers(afterAttachmentList(raw)) : afterAttachmentList(raw)
  const text = (whole.includes('pasted_content') ? withoutPastes(whole, keepPastes) : whole).trim()
  if (text === '' || opensLikeMachine(text)) return { from: 'machine' }
  const command = '/$'.includes(text.charAt(0)) ? COMMAND.exec(text) : null
  if (!command) return { from: 'person', text }
  return { from: 'command', name: command[1] ?? command[2] ?? '', text: text.slice(command[0].length) }
}

// Compiling a pattern costs a hook more than all the rest of this, so an ordinary prompt meets none.
function opensLikeMachine(text: string): boolean {
  const opening = `${text.slice(0, 80).toLowerCase().replaceAll('\r', '')}\n`
  if ('<[#'.includes(opening.charAt(0))) return MACHINE_MARKUP.test(opening)
  return MACHINE_SENTENCES.some((sentence) => opening.startsWith(sentence))
}

function afterAttachmentList(text: string): string {
  if (!text.includes('# ') || !/^\s*#+ (?:Files mentioned by the user|Context from my IDE setup)/i.test(text))
    return text
  const heading = /^#+ My request.*$/im.exec(text)
  return heading ? text.slice(heading.index + heading[0].length) : ''
}

function withoutWrappers(text: string): string {
  let kept = ''
  let rest = text
  for (let opening = WRAPPER_TAG.exec(rest); opening; opening = WRAPPER_TAG.exec(rest)) {
    const closing = rest.indexOf(`</${opening[1]}`, opening.index)
    const end = closing < 0 ? -1 : rest.indexOf('>', closing)
    if (end < 0) break
    kept += rest.slice(0, opening.index)
    rest = rest.slice(end + 1)
  }
  return kept + rest
}

/** What was typed around a paste. With nothing typed, the paste is the message: dictation arrives that way. */
function withoutPastes(text: string, keepPastes: boolean): string {
  const parts = text.split(PASTE_TAG).map((part) => part.trim())
  const typed = parts.filter((part, index) => index % 2 === 0 && part !== '')
  return typed.length > 0 && !keepPastes ? typed.join(OMISSION) : parts.filter(Boolean).join('\n')
}
