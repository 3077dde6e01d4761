import { type Markup, type Message, readMessage } from '../conversation/authorship.ts'

/** How many ids may follow each word. With none, the latest is meant. */
const MOST_IDS = {
  list: 0,
  status: 0,
  why: 0,
  undo: 0,
  pause: 0,
  resume: 0,
  help: 0,
  forget: 1,
  global: 1,
  once: 1,
  pin: 1,
  unpin: 1,
  apply: 20,
  share: 20,
  unshare: 20,
  accept: 20,
  decline: 20,
}

export type Verb = keyof typeof MOST_IDS

export type TypedCommand =
  | { verb: Verb; ids: string[] }
  | { verb: 'remember'; text: string; global?: true; pinned?: true }
  | { verb: 'allow'; code?: string; wholeRule: boolean }

/** These take any one word as an id, so that a mistyped id is reported and not sent to the model. */
const TAKE_ANY_WORD = ['forget', 'apply', 'global']

/** The shapes of our ids, and `all`. Hardly any ordinary word matches. */
const ID = /^(?:(?=.*\d)[\w-]{4,60}|[a-hjkmnp-tv-z]{8}|all)$/i

/**
 * Reads `/otw WORD` in a host's own form, or plain `otw WORD`. A plain prompt must be the command and nothing
 * more, so that talking about one never runs it. An invalid slash form is read as `help`.
 */
export function readTypedCommand(prompt: string, markup: Markup): TypedCommand | undefined {
  if (!prompt.includes('otw') && !prompt.includes('remember')) return undefined
  const message = readMessage(prompt, markup, { keepPastes: true })
  if (message.from === 'machine') return undefined
  if (isSkill(message, 'remember')) return readRemember(message.text)
  if (isSkill(message, 'otw')) return readWords(message.text, true) ?? { verb: 'help', ids: [] }
  const isPlain = message.from === 'person' && message.text.startsWith('otw ')
  return isPlain ? readWords(message.text.slice('otw '.length).trimStart(), false) : undefined
}

function readWords(text: string, isSlashForm: boolean): TypedCommand | undefined {
  const [first = '', ...rest] = text.split(/[\s,]+/, 30).filter(Boolean)
  const verb = isSlashForm ? first.toLowerCase() : first
  if (verb === 'remember' && !text.startsWith(',', first.length))
    return readRemember(text.slice(first.length).trimStart())
  if (verb === 'allow') return readAllow(rest)
  if (!Object.hasOwn(MOST_IDS, verb) || rest.length > MOST_IDS[verb as Verb]) return undefined
  const isAnyWordAnId = isSlashForm || (rest.length === 1 && TAKE_ANY_WORD.includes(verb))
  const areIds = rest.every((word) => (isAnyWordAnId ? /^[\w-]+$/ : ID).test(word))
  return areIds ? { verb: verb as Verb, ids: rest } : undefined
}

function readAllow(words: readonly string[]): TypedCommand | undefined {
  const wholeRule = /^(?:--)?session$/.test(words.at(-1) ?? '')
  const [code, ...more] = wholeRule ? words.slice(0, -1) : words
  return more.length === 0 && /^[\w-]*$/.test(code ?? '') ? { verb: 'allow', code, wholeRule } : undefined
}

/** Smart punctuation turns two hyphens into a dash. */
function readRemember(typed: string): TypedCommand {
  const [flags = ''] = /^(?:(?:--|—)(?:global|pin)(?:\s+|$))*/.exec(typed) ?? []
  return {
    verb: 'remember',
    text: typed.slice(flags.length),
    ...(flags.includes('global') && { global: true }),
    ...(flags.includes('pin') && { pinned: true }),
  }
}

/** Whether the person typed this skill of ours, in its short or its full form. */
export function isSkill(message: Message, skill: string): boolean {
  return message.from === 'command' && (message.name === skill || message.name === `off-the-wall:${skill}`)
}
