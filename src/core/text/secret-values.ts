/** What stands where a secret could, with the words that led up to it and the next few characters. */
export type Candidate = { lead: string; value: string; rest: string }

/** The part of a candidate's value that is a secret, if any is. */
export type SecretTest = (candidate: Candidate) => string | undefined

/** The start of a value tells what it is. */
const TELLING_LENGTH = 120

const PLACEHOLDER =
  /^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|\d|env:\w+)$|%\w+%|%s$|[<{[(]\D*$|<[^>]*>$|\{\w+$|\\?[*•.…x_-]+$|your[\W_]|redacted)/
const REFERENCE =
  /^(?:(?:~|\.\.?)?\/[\w.-]{1,20}(?:\/[a-z._-]|\.\w+$|$)|[a-z]+:\/\/|--?[a-z-]+$|[A-Z]+(?:_[A-Z]+)+$|[\w$.:]+(?:\((?:$|[)'"a-zA-Z_.]+(?:$|[(),]))|\[(?:$|['"\w]+\]|['"])|<[A-Za-z])|[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$)/
const TERM =
  /^(?:str(?:ing)?|text|number|int|bool(?:ean)?|bytes|any|unknown|null|nil|none|undefined|true|false|yes|no|on|off|read|write|required|optional|include|omit|await|new|empty|missing|wrong|invalid|incorrect|expired|changed|hidden|unset|set|ok|bearer|basic)[?!]?$/i
const TECHNOLOGY =
  /^(?:(?:sha|md|aes|rsa|hs|rs|es|utf|base|argon|pbkdf|oauth|ed|u?int|[uif])-?\d+[a-z]{0,2}(?:-[a-z]+)?|[bs]crypt|1password|[2m]fa|\d+(?:[-~]\d+)?\+?-?(?:char(?:acter)?s?|bits?|bytes?|digits?))$/i
const NAMES_PASSWORD = /pass|pw/i

/** Nothing but a stand-in, a reference to where the secret is kept, or a type. */
function isHarmless(secret: string): boolean {
  const start = secret.slice(0, TELLING_LENGTH)
  return start === '' || [PLACEHOLDER, REFERENCE, TERM, TECHNOLOGY].some((kind) => kind.test(start))
}

/** Unlike a word: it has a digit, or a symbol that prose does not put there. */
function isUnlikeWords(secret: string): boolean {
  return secret.length >= 4 && /\d|[@#$%^&*+]|[!?=~]\w/.test(secret)
}

/** Long, and mixed as generated keys are and identifiers are not. */
function isGenerated(secret: string, least: number): boolean {
  const start = secret.slice(0, TELLING_LENGTH)
  if (start.length < least || /[^!-~]/.test(start)) return false
  return /\d[a-z]|\d{3}/i.test(start) || (start.length >= 20 && !/[a-z]{3}[_-]|[A-Z][a-z]{3}/.test(start))
}

/** Without its quotes, or without the punctuation of the sentence or code around it. */
function unwrap(value: string): { secret: string; quoted: boolean } {
  const quote = /^\\?["'`“‘]/.exec(value)?.[0]
  if (quote) return { secret: value.slice(quote.length).replace(/\\?["'`”’]$/, ''), quoted: true }
  let end = value.length
  while (end > 0 && '.,;:)]}\\'.includes(value.charAt(end - 1))) end--
  return { secret: value.slice(0, end), quoted: false }
}

function secretIf(test: (secret: string, quoted: boolean, candidate: Candidate) => boolean): SecretTest {
  return (candidate) => {
    const { secret, quoted } = unwrap(candidate.value)
    return test(secret, quoted, candidate) && !isHarmless(secret) ? secret : undefined
  }
}

/** Where the syntax leaves no doubt, as in a URL. */
export const anyLiteral: SecretTest = secretIf(() => true)

export const generatedKey: SecretTest = secretIf((secret) => isGenerated(secret, 16))

export const shortToken: SecretTest = secretIf((secret) => isGenerated(secret, 6))

const KOREAN_COUNT = /^\d[\d~-]*(?:자|글자|개|번|일|월|년)/
const KOREAN_COPULA = /^ ?(?:이?야|입니다|이에요|예요|이고|임)/
const ENGLISH_ENDING =
  /(?:ed|ing|ble|al|ive|ly|ful|less|ous|[ae]nt|[ao]ry|ic|ect|ten|ure|ete|ate|text|case|where|out|own|one)$/i

/** A plain word is a password only as the last word of "the password is …", and not if it reads as English. */
function isGivenAsPassword(word: string, { lead, rest }: Candidate): boolean {
  if (KOREAN_COPULA.test(rest)) return word.length >= 4
  const endsSentence = / is:? $/.test(lead) && /^(?:$|[\r\n])/.test(rest)
  return endsSentence && /^[a-z]{9,40}$/i.test(word) && !ENGLISH_ENDING.test(word)
}

export const spokenPassword: SecretTest = secretIf((secret, quoted, candidate) => {
  if (KOREAN_COUNT.test(secret + candidate.rest)) return false
  return quoted ? !/\s/.test(secret) : isUnlikeWords(secret) || isGivenAsPassword(secret, candidate)
})

/** After a flag comes its value, unless the flag is being talked about: "the --password flag". */
export const flagValue: SecretTest = secretIf((secret, quoted, { lead }) =>
  NAMES_PASSWORD.test(lead)
    ? quoted ||
      !/^(?:flag|option|arg(?:ument)?|param(?:eter)?|is|to|and|or|in|on|for|as|[^!-~].*)s?$/.test(secret)
    : isGenerated(secret, 6),
)

/** `name=value` and `name: value`, which are also how code passes variables and how people write notes. */
export const assignedValue: SecretTest = secretIf((secret, quoted, { lead, value, rest }) => {
  // In `log('password:', x)` the quote closes a string and opens none.
  if (quoted && /^[\s,;)+]/.test(secret)) return false
  if (isGenerated(secret, 6)) return true
  const isSetting = /^[A-Z_-]+=$/.test(lead)
  if (!NAMES_PASSWORD.test(lead)) {
    const isLongRun = /\w=$/.test(lead) && /^[a-z]{16,200}$/.test(secret)
    const isLiteral = isSetting || isLongRun || (quoted && !/^token/i.test(lead))
    return isLiteral && secret.length >= 6 && !/[^!-~]/.test(secret)
  }
  if (isSetting || (isUnlikeWords(secret) && !secret.includes(' '))) return true
  // `password: hashedPassword` is code, and `"password": "Enter your password"` is a label.
  if (/password|passwd|pwd|[^ -~]/i.test(secret)) return false
  const standsAlone = value === secret && /^(?:$|[\r\n])/.test(rest)
  return quoted || /\w=$/.test(lead) || standsAlone
})
