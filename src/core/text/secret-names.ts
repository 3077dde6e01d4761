import { isRandom } from './secret-randomness.ts'
import { type Candidate, type Finder, isHarmless, VALUE } from './secret-values.ts'

const PASSWORD =
  /pass(?:word|wd|phrase|code)|(?:db|store|key|require|[_.-])pass\b|(?<![a-z])pwd?|\bpin(?= is)|identified (?:with \w{1,30} )?by(?= ')/gi
const KEY =
  /(?:api|app|access|secret|private|account|auth|client|license|master|signing|encryption)[_ -]?(?:key(?:_base)?|token)|secret|token|authorization|_auth|\bpass\b/gi
const PASSWORD_IN_KOREAN = /비번|비밀 ?번호|패스워드|암호|(?:password|pwd?)(?=[은는이가을를도])/gi

/** `_PROD` and `2` name one secret of several, where `_MAX_AGE` names something else. */
const VARIANT = /[_-]?(?:prod\w{0,6}|stag\w{0,4}|dev|test|live|local|old|new|\d\d?)|/iy

/** The sign between a name and its value. `value`, a remark or a type may come before it, a scheme after. */
const ASSIGNS =
  /[\\"'`\]*]{0,4}(?:,?\s{1,20}"?value"?| [([][\w ]{1,20}[)\]]|:? &?[\w[\]]{1,20}(?= =))? {0,40}(?::=|=>|->|:(?!:)|=(?!=)|>(?=[^\s<]{1,200}<\/))(?:\*\*(?= )| [>|]-?\r?\n)? {0,20}(?:["'`]?(?:[Bb]earer|[Bb]asic|[Tt]oken|Bot|Api-?Key) |[bru](?=["']))?/y
const SAYS =
  /(?:(?: (?:for|of|on|to)(?: \S{1,40}){1,4}?)? (?:is|was)(?: now| still| just| actually| set to)?:?|'s|(?<=(?:[Ss]et|hange|pdate)[\w ]{1,40}) to| should be)? {1,20}/y
const SAYS_IN_KOREAN = /[은는이가을를도]? {0,4}(?:[:=] {0,4})?(?:그냥 |이제 )?/y

/** Values that are given straight to a name. Here even a word or a number can be a secret. */
export const NAMED_VALUES: readonly Finder[] = [
  { hints: ['pass', 'pw'], parts: [PASSWORD, VARIANT, ASSIGNS, VALUE], isSecret: isAssignedPassword },
  {
    hints: ['key', 'token', 'secret', 'auth', 'pass'],
    parts: [KEY, VARIANT, ASSIGNS, VALUE],
    isSecret: isAssignedKey,
  },
  {
    hints: ['pass', 'pw', 'pin is', 'identified '],
    parts: [PASSWORD, SAYS, VALUE],
    isSecret: isSaidPassword,
  },
  {
    hints: ['비번', '비밀', '패스워드', '암호', 'passw', 'pw'],
    parts: [PASSWORD_IN_KOREAN, SAYS_IN_KOREAN, VALUE],
    isSecret: isSaidPassword,
  },
]

const isQuoted = (lead: string): boolean => /["'`“‘]$/.test(lead)

/** `NAME=value`, as in a shell or an env file, where a value is never a variable. */
const isSetting = (lead: string): boolean => /^[A-Z\d_-]+=$/.test(lead)

/** It has a digit, or a symbol that prose does not put there. */
const isUnlikeWords = (value: string): boolean => /^(?=.*(?:[\d@#$%^&*+]|[!?=~]\w))[!-~]{4,}$/.test(value)

/** In `log('password:', x)` the quote closes a string and opens none. */
const isLiteral = (value: string): boolean =>
  !isHarmless(value) && (!/^[\s,;)+]/.test(value) || isRandom(value, 12))

function isAssignedPassword({ value, lead, after }: Candidate): boolean {
  if (!isLiteral(value)) return false
  if (isSetting(lead) || isRandom(value, 6) || isUnlikeWords(value)) return true
  // `password: hashedPassword` is code, and `"password": "Enter your password"` is a label.
  if (/password|passwd|pwd|[^ -~]/i.test(value)) return false
  return isQuoted(lead) || /\w[=>]$/.test(lead) || /^(?:$|[\r\n])/.test(after)
}

function isAssignedKey({ value, lead }: Candidate): boolean {
  if (value.length < 6 || !isLiteral(value)) return false
  if (isRandom(value, 6)) return true
  // A bare "token" may be a colour's or a parser's, so its value must not read as a word.
  if (/^token/i.test(lead) && (!isSetting(lead) || /^[a-z-]*\d*$/.test(value))) return false
  return (
    /^(?=.*[a-z]|\d{12})[!-~]+$/i.test(value) && (isSetting(lead) || isQuoted(lead) || isUnlikeWords(value))
  )
}

const KOREAN_COUNT_OR_PLACE = /^\d[\d~-]*(?:자|글자|개|번|회|분|일|월|년)|^\w+에(?!요)/
const KOREAN_COPULA = /^ ?(?:이?야|입니다|이에요|예요|이고|임)/
const ABOUT_A_FLAG = /^(?:flag|option|arg(?:ument)?|param(?:eter)?)s?$/
const ENGLISH_ENDING =
  /(?:ed|ing|ble|al|ive|ly|ful|less|ous|[ae]nt|[ao]ry|ic|ect|ten|ure|ete|ate|text|case|where|out|own|one)$/

/** People choose words and numbers for passwords, so the sentence has to decide. */
function isSaidPassword({ value, lead, before, after }: Candidate): boolean {
  if (value.length < 4 || KOREAN_COUNT_OR_PLACE.test(value + after)) return false
  const endsSentence = / is:? $/.test(lead) && /^\.?(?:$|[\r\n])/.test(after)
  const isGiven =
    isUnlikeWords(value) ||
    KOREAN_COPULA.test(after) ||
    (isQuoted(lead) && (lead.includes('phrase') || !/\s|password/i.test(value))) ||
    (/--[a-z-]+ $/.test(before) && !ABOUT_A_FLAG.test(value)) ||
    (endsSentence && /^[A-Za-z]{9,40}$/.test(value) && !ENGLISH_ENDING.test(value))
  return isGiven && isLiteral(value)
}
