import { isRandom, TELLING_LENGTH } from './secret-randomness.ts'
import { type Candidate, type Finder, isHarmless } from './secret-values.ts'

/** Letters, digits and what base64 adds, plain or percent-encoded. Any other escape ends a word. */
const WORD = /(?<!%\w?)[\w+/][\w+/.~-]{6}[\w+/.~-]*(?:%(?:2[BF]|3D(?!\w))[\w+/.~-]*)*(?:==?(?![\w"']\w))?/g

/** Secrets known by their own look. The longer and more random one is, the less it needs a name near it. */
export const TELLING_WORDS: readonly Finder[] = [
  { hints: [...'!@#$%^&*'], parts: [/[\w!@#$%^&*?+~-]{7}[\w!@#$%^&*?+~-]*/g], isSecret: isStrongPassword },
  { parts: [WORD], isSecret: isKeyOrPassword },
]

const PASSWORD = /pass(?:word|wd|phrase)|\bpwd?\b|pass\W*[:=]|비번|비밀 ?번호|패스워드|암호(?!화)/
const KEY =
  /(?:key|token|secret|\bpat|\bcred(?:ential)?|\bsalt|\bsig(?:nature)?|bearer|authorization)s?\b|auth\W*$|[?&]code=|시크릿|토큰|(?<![쿠패위스])키/
const ACCOUNT = /\blog ?in\b|\badmin\b|pass\b| {2}[pw] \W?$|계정/

/** `monkey1234`, which counts near "password". With fewer digits it is as likely `blue500`. */
const WORD_AND_NUMBER = /^[A-Za-z]{4,}(?:\d{4,}|123)$/

/** "The token broke in 9fceb02…" tells where, and gives no token. */
const ELSEWHERE = /\b(?:in|at|on|of|by|from|since|after|before|under|see) $/

/** A commit, a UUID, a ULID or a CUID. Only a name makes one of these a secret. */
const ID_SHAPE =
  /(?:^|\W|0x)[\da-f]{40}(?![a-z\d])|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|^01[\dA-Z]{24}$|^c[k-m][a-z\d]{23}$/i

/** Words that say that the string after them identifies something, and need be kept from no one. */
const ID_WORDS =
  /(?:\b(?:[gu]?u?ids?(?: is)?|name|commit|rev|sha\d*|hash|integrity|h1|git \w+|ssh \w+|base64(?=,)|(?:public|primary|foreign|cache|partition|sort|idempotency) key(?: is)?)|커밋|아이디|캐시 키)[는은]?\W{0,6}$/

/** Words after which hexadecimal with no other name is a hash. */
const HASH_WORDS =
  /\b(?:sha\d|md5|hash|checksum|digest|etag|trace|request|container|image|docker|tx|transaction)|해시/i

/** What services put before the ids of their objects: `cus_…`, `req_…`. */
const ID_PREFIX =
  /^(?:(?:req|msg|resp|toolu|call|run|job|task|thread|asst|file|chatcmpl|user|org|team|proj|prj|dpl|session|acct|cus|sub|price|prod|evt|pi|pm|ch|cs|in|sha\d+)[_-]|_Z)/

/** An alphabet, a stand-in or a drawn-out "nooooooo", which is no word and yet not random. */
const FILLER = /abcdefgh|ABCDEFGH|X{6}|([a-z])\1{5}|([B-Z])\2{7}/

/** A slash alone makes no path, since base64 has them: it takes punctuation, a word or an extension. */
const PATH = /^(?=.*[.-]).*[^/]\/[^/]|^(?!.*[+=])\/?(?:\w{1,4}\/)?[A-Z]?[a-z_]{3,}\/|\.\.|\.[a-z]{1,5}$/

/** Letters, digits and a symbol, as sign-up forms demand. `react@18`, `PR#412` and `a.ts#L10` are not. */
function isStrongPassword(word: Candidate): boolean {
  if (!/^(?=.*[A-Za-z])(?=.*\d)(?=.*[!@#$%^&*]).{7,64}$/.test(word.value)) return false
  const isReference = /^(?:[a-z-]*|[A-Z]+)[@#][vL]?\d+(?:-L\d+)?$|^[a-z]\w*(?:\$\d)+$/.test(word.value)
  return !isReference && isNamed(word, KEY, ACCOUNT)
}

function isKeyOrPassword(word: Candidate): boolean {
  const { value, before, after } = word
  if (!isRandom(value, 8)) return WORD_AND_NUMBER.test(value) && !ELSEWHERE.test(before) && isNamed(word)
  if (PATH.test(value.slice(0, TELLING_LENGTH)) || /[\\#]$/.test(before)) return false
  if (ID_WORDS.test(spelledOut(before)) || /^ ?(?:커밋|commit)/.test(after)) return false

  const isHex = /^(?:0x)?[\da-f-]+$/i.test(value)
  const isAdjacent = /(?:key|token|secret|bearer|[:=키큰는은])(?: is)?\W*$/i.test(before)
  const names = isHex ? [KEY] : [KEY, ACCOUNT]
  if ((isAdjacent || isRandom(value, 10, 16)) && !ELSEWHERE.test(before) && isNamed(word, ...names))
    return true

  // `sha256sum` puts two spaces before a file's name, and hexadecimal under 32 digits is nearly always an id.
  const isHash = isHex && (HASH_WORDS.test(spelledOut(before)) || /^ {2}[\w/-]*\./.test(after))
  return isRandom(value, 20, 32) && !isHash && ![ID_SHAPE, ID_PREFIX, FILLER].some((kind) => kind.test(value))
}

/** A name reaches to the end of its line or to a mask, or to a value that stands first on the next line. */
function isNamed({ value, before, after }: Candidate, ...names: RegExp[]): boolean {
  const earlier = /[^\n·]*(?:\n[^\w·가-힣]*(?:(?:value|string)\W+)?)?$/.exec(before)?.[0] ?? ''
  const later = /^["'`]? (?:is|as) [\w ]{1,25}/.exec(after)?.[0] ?? ''
  const near = spelledOut(earlier + later)
  return [PASSWORD, ...names].some((name) => name.test(near)) && !/^[({=]/.test(after) && !isHarmless(value)
}

/** `stripeApiKey` and `STRIPE_API_KEY` both as `stripe api key`. */
function spelledOut(text: string): string {
  return text.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, ' ').toLowerCase()
}
