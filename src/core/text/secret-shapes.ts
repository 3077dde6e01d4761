import { isRandom } from './secret-randomness.ts'
import { type Candidate, type Finder, isHarmless, VALUE } from './secret-values.ts'

const isLiteral = ({ value }: Candidate): boolean => !isHarmless(value)

/** A block that is whole or cut off at its end, and one that is cut off at its start. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?:\s{1,40}(?:[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*|(?:Proc-Type|DEK-Info): \S+)){1,300})/g
const END_OF_PRIVATE_KEY =
  /(?<![A-Za-z\d+/=])(?<![A-Za-z\d+/=]{40}\r?\n)(?:[A-Za-z\d+/=]{40,80}\r?\n){1,300}(?:[A-Za-z\d+/=]{1,40}\r?\n){0,2}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g

/** The best-known keys count even in a path, beside the word "id", or cut short. */
const VENDORS = 'sk- k_live_ k_test_ ghp_ gho_ ghs_ _pat_ glpat- glrt- xox akia asia aiza eyj :aa'.split(' ')
const VENDOR_KEY =
  /(?<![\w-])(?:(?:sk-(?=[\w-]{0,60}(?:[A-Z\d]|[a-z]{20}))[\w-]{10}|[sr]k_(?:live|test)_|(?:gh[pos]_|github_pat_|gl(?:pat|rt)-|AIza)[\w-]{6}|xox[a-z]-(?=\d))[\w-]{10}[\w-]*|A[KS]IA[A-Z\d]{16}\b|eyJ[\w-]{8}[\w-]*\.[\w-]{2}[\w.-]*)|(?<!\d)\d{8,10}:AA[\w-]{30}[\w-]*/g

const WEBHOOK = /hooks\.slack\.com\/[a-z]{1,20}\/|\/api\/webhooks\/(?=\d)/g

/** It may hold a slash, but not straight after what could be a port. */
const URL_PASSWORD =
  /(?!\$[{(A-Z]|[<{*]|pass(?:word)?@)(?:[^\s/"'`]{1,300}|(?!\d{2,5}\/)[^\s"'`@]{1,300})(?=@[\w[])/y

const COOKIES =
  /(?=\S{0,60}=(?:\S{0,60}; \S{0,60}=){0,9}[^\s=;]{12})[\w.-]{1,60}=[^\s"';]+(?:; [\w.-]{1,60}=[^\s"';]+){0,50}/y

const CURL_USER = /\s(?:-u ?|--(?:proxy-)?user[ =])(?!\d+:\d)["']?[\w.@+-]{1,100}:/g

/** `-p` means a password only to these, and to some of them a port as well. */
const CLIENTS = ['mysql', 'mariadb', 'sshpass', 'mongo', ' login ', 'redis-cli']
const PASSWORD_FLAG =
  /\b(?:(?:mysql|mariadb)[a-z-]{0,8}(?: [^\s|;&]{1,80}){0,12}? -p|(?:sshpass|mongo[a-z]{0,7}|login)(?: (?!ssh |scp |-p)[^\s|;&]{1,80}){0,12}? -p ?(?![\d.:]+:\d|\d{2,5}\b)|redis-cli(?: [^\s|;&]{1,80}){0,12}? -a )/g

/** Only for secrets that neither a name nor the value gives away, or that those would cut wrongly. */
export const SHAPES: readonly Finder[] = [
  { hints: ['private key'], parts: [PRIVATE_KEY] },
  { hints: ['private key'], parts: [END_OF_PRIVATE_KEY] },
  { hints: VENDORS, parts: [VENDOR_KEY], isSecret: isLiteral },
  { hints: ['hooks.slack.com', '/api/webhooks/'], parts: [WEBHOOK, /[\w/-]{20}[\w/-]*/y] },
  { hints: ['@'], parts: [/:\/\/[^\s:/]{0,100}:/g, URL_PASSWORD] },
  { hints: ['@'], parts: [/:\/\//g, /[\w-]{20,300}(?=@)/y], isSecret: ({ value }) => isRandom(value, 16) },
  { hints: ['@tcp('], parts: [/\w:/g, /[^\s:]{1,100}(?=@tcp\()/y], isSecret: isLiteral },
  { hints: ['cookie: '], parts: [/\bcookie: /gi, COOKIES] },
  { hints: ['curl'], parts: [CURL_USER, /[^\s"'`]+/y], isSecret: isLiteral },
  { hints: CLIENTS, parts: [PASSWORD_FLAG, VALUE], isSecret: isLiteral },
]
