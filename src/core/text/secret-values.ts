import { isRandom, TELLING_LENGTH } from './secret-randomness.ts'

/** A value that could be a secret. `lead` is what its finder matched on the way to it. */
export type Candidate = { value: string; lead: string; before: string; after: string }

export type Finder = {
  /** In lower case. Without one of these in the text, no part is even compiled. */
  hints?: readonly string[]
  /**
   * The first is searched for, the others are sticky and must follow it, and the last is the value.
   * To stay linear, a repeat that can fail is either bounded or tried once per run of its characters.
   */
  parts: readonly [RegExp, ...RegExp[]]
  /** Absent if the value is always a secret. */
  isSecret?(candidate: Candidate): boolean
}

/** Quoted, or else up to a space, a quote, a closing tag or the next `&name=`. */
export const VALUE =
  /\\"[^"\n]{0,4000}"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|`[^`\n]{0,4000}`|[“‘][^\n”’]{0,200}[”’]|["']?[!#-&(-_a-~]+?(?=$|[^!#-&(-_a-~]|<\/|(?:[&,]\w{1,30}|;[\w ]{1,30})=)/y

const HARMLESS: readonly RegExp[] = [
  // A stand-in: `$TOKEN`, `<key>`, `****`, `sk-...`, `your-key-here`.
  /^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+|\d|env:\w+)$|%\w+%$|%s$|[<{[(]\D*$|<[^>]*>$|\{\w+$|\{\{|\\?[*•.…x_-]*$|your[\W_]|redacted)|(?:x{6}|\.\.\.|…|[_-]here)$/i,
  // Where it is kept or sent: a path, an address, a flag or a variable.
  /^(?:(?:~|\.\.?)?\/(?:[a-z._-]+(?:\/|$)|[\w-]+\.\w+$|Users\/|v\d\/)|[a-z]+:\/\/|--?[a-z-]+$|[A-Z]+(?:_[A-Z]+\d?)+$|[\w.+-]+@[a-z-]+\.(?:com|org|net|io)$)/,
  // A type, or a word about the value.
  /^(?:&?str(?:ing)?|text|number|int|bool(?:ean)?|bytes|any|unknown|null|nil|none|undefined|true|false|yes|no|on|off|read|write|required|optional|include|omit|await|new|empty|missing|wrong|invalid|incorrect|expired|changed|hidden|unset|set|ok|bearer|basic)[?!]?$/i,
  // A technology.
  /^(?:(?:sha|md|aes|rsa|hs|rs|es|utf|base|argon|pbkdf|o?auth|ed|u?int|[uifv])-?\d+[a-z]{0,2}(?:-[a-z]+\d*)?|[bs]crypt|1password|[2m]fa)$/i,
  // A length, a date, a version or a colour.
  /^(?:[<>=]*\d+(?:[-~]\d+)?\+?-?(?:char(?:acter)?s?|bits?|bytes?|digits?)|[<>]=?\d+|\d+[+%]|\d\d?[-~]\d\d|\d{4}-\d\d-\d\d|[\d-]{8,10}T[\d:.]+Z?|v?\d+\.\d+\.\d+|#[\da-f]{6})$/i,
]

/** A call, an index or a member. A generated password can look like one, but for its other symbols. */
const CODE =
  /^[&*!]?[A-Za-z_$][\w$.:?]*(?:[([](?!.*(?:[)\]]\w|[@#%^~!]))|<[A-Z])|^[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$|^(?:[a-z]\w*\.)+[a-z]+[_A-Z]\w*$/

/** Nothing but a stand-in, a reference to where the secret is kept, or a description of it. */
export function isHarmless(value: string): boolean {
  const start = value.slice(0, TELLING_LENGTH)
  return HARMLESS.some((kind) => kind.test(start)) || (CODE.test(start) && !isRandom(start, 12))
}
