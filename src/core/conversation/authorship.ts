import { parseFields } from '../json.ts'
import { OMISSION } from './exchange.ts'

export type Message =
  | { from: 'person'; text: string }
  /** A slash command or skill. Only `text`, its arguments, is the person's own wording. */
  | { from: 'command'; name: string; text: string; whole: string }
  | { from: 'machine' }

/** What a host or its editors put in and around a message. */
export type Markup = {
  /** How the texts begin that it writes as the user, in lower case. A line break also stands for the end. */
  machineOpenings: readonly string[]
  /** Takes off what it wraps around typed text, beyond the elements that `readMessage` knows by their kind. */
  unwrap?(raw: string): string
  /** Stands before and after a long paste. */
  pasteTag?: RegExp
}

/** Our own texts, and those of scripts that speak through any host. */
const MACHINE_OPENINGS = [
  '[off-the-wall',
  '[automated message',
  '[automated task',
  '[automation]',
  '[system-reminder',
  '[system reminder',
  '[relay]',
  '[subagent',
  'automated message:',
  'automated task:',
  'this is an automated message',
  'this is an automated task',
  'this is a scheduled task',
]

/** A front end adds its instructions and context to the message that a person typed. */
const WRAPPER = /<((?:[a-z]+[-_])+(?:instructions?|context|reminder)|ide_[a-z_]+|context(?= ref=))[\s>]/i

const OPENING_TAG = /^<([a-z][\w:.-]*)(\s[^>]{0,2000})?>/i

/** A second slash or a dot makes a path, and `$NAME` is a variable. */
const COMMAND = /^(?:\/([a-z][\w:-]*)|\$([a-z][\w-]*:[\w:-]+))(?:\s+|$)/i

/** A command's arguments seldom begin with the verb of a sentence, and "/health must never…" is about a route. */
const GOES_ON_AS_SENTENCE =
  /^(?:(?:must|should|shall|can|does|is|was|has|needs|will|won)(?:n?['’]?t|not)? (?!(?:i|we|you|it|this|that|there)\b)|(?:returns|requires|endpoint|route) |[은는이가을를에도]\s|에서|엔드포인트)/i

/** Tells from the text alone who wrote a prompt, and strips what a host or editor wrapped around it. */
export function readMessage(
  raw: string,
  markup: Markup = { machineOpenings: [] },
  { keepPastes = false } = {},
): Message {
  const unwrapped = markup.unwrap?.(raw) ?? raw
  const whole = (unwrapped.includes('<') ? withoutWrappers(unwrapped) : unwrapped).trim()
  const parts =
    markup.pasteTag && whole.includes('<') ? whole.split(markup.pasteTag).map((part) => part.trim()) : [whole]
  const text = withoutPastes(parts, keepPastes)
  if (text === '' || isMachines(text, markup)) return { from: 'machine' }
  const command = '/$'.includes(text.charAt(0)) ? COMMAND.exec(text) : null
  if (!command) return { from: 'person', text }
  return {
    from: 'command',
    name: command[1] ?? command[2] ?? '',
    text: text.slice(command[0].length),
    whole: text,
  }
}

/** The words to store of a message. What only looks like a command keeps its first word. */
export function typedWords(message: Exclude<Message, { from: 'machine' }>): string {
  const isSentence =
    message.from === 'command' && !message.name.includes(':') && GOES_ON_AS_SENTENCE.test(message.text)
  return isSentence ? message.whole : message.text
}

// Compiling a pattern costs a hook more than all the rest of this, so an ordinary prompt meets none.
function isMachines(text: string, { machineOpenings }: Markup): boolean {
  if (text.startsWith('{') && parseFields(text)) return true
  if (text.startsWith('<') && opensWithElement(text)) return true
  const opening = `${text.slice(0, 80).toLowerCase().replaceAll('\r', '')}\n`
  return [...MACHINE_OPENINGS, ...machineOpenings].some((each) => opening.startsWith(each))
}

/**
 * A message that is wholly an element is a machine's. So is one that opens with an element of a made-up
 * name and goes on, since what another agent wrote inside could have closed it early.
 */
function opensWithElement(text: string): boolean {
  const [tag, name = '', attributes] = OPENING_TAG.exec(text) ?? []
  if (!tag) return false
  if (text.length === tag.length || text.endsWith(`</${name}>`)) return true
  const isMadeUp = /[-_]/.test(name) || /\b(?:from|source)=/.test(attributes ?? '')
  return (
    isMadeUp &&
    (text.includes(`</${name}>`) || text.charAt(tag.length) === '\n' || /message|notification/i.test(name))
  )
}

function withoutWrappers(text: string): string {
  let kept = ''
  let rest = text
  for (let opening = WRAPPER.exec(rest); opening; opening = WRAPPER.exec(rest)) {
    const closing = rest.indexOf(`</${opening[1]}`, opening.index)
    const end = closing < 0 ? -1 : rest.indexOf('>', closing)
    if (end < 0) break
    kept += rest.slice(0, opening.index)
    rest = rest.slice(end + 1)
  }
  return kept + rest
}

/** Every second part is a paste. With nothing typed, the paste is the message: dictation arrives that way. */
function withoutPastes(parts: readonly string[], keepPastes: boolean): string {
  const typed = parts.filter((part, index) => index % 2 === 0 && part !== '')
  return typed.length > 0 && !keepPastes ? typed.join(OMISSION) : parts.filter(Boolean).join('\n')
}
