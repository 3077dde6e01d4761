import {
  anyLiteral,
  assignedValue,
  flagValue,
  generatedKey,
  type SecretTest,
  shortToken,
  spokenPassword,
} from './secret-values.ts'

export type SecretShape = {
  name: string
  /** In lower case. Without one of these in the text, the pattern is never even compiled. */
  hints: readonly string[]
  /** Where the hints are everyday words: the text must also hold one of these characters. */
  marks?: string
  /**
   * The value is the first group, which must end the match, or else the whole match.
   * To stay linear, a repeat that can fail is either bounded or tried once per run of its characters.
   */
  pattern: RegExp
  /** Absent if the whole value is always a secret. */
  secretIn?: SecretTest
  /** The text before a secret, the secret, and the text after it. */
  sample: readonly [string, string, string?]
}

/** Samples are put together at run time, so that secret scanners find none in the source or the bundles. */
const filler = (length: number): string => ''.padEnd(length, 'Q7x2')

const PASSWORD_WORDS = ['passw', 'passphrase', 'passcode', 'pw']

/** Shapes that identify themselves come first, so that the looser ones find them already masked. */
export const SECRET_SHAPES: readonly SecretShape[] = [
  {
    name: 'private key, whole or cut off at its end',
    hints: ['private key'],
    pattern:
      /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?:(?:\s|\\[rn]){1,40}(?:[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*|(?:Proc-Type|DEK-Info): \S+)){1,300})/g,
    sample: [
      '',
      `-----BEGIN RSA ${'private key'.toUpperCase()}-----\n${filler(64)}`,
      '\nwhy does this fail?',
    ],
  },
  {
    name: 'private key cut off at its start',
    hints: ['private key'],
    // Starts only at the first line of a block, so that other base64 is read once.
    pattern:
      /(?<![A-Za-z\d+/=])(?<![A-Za-z\d+/=]{40}(?:\r?\n|\\n))(?:[A-Za-z\d+/=]{40,80}(?:\r?\n|\\n)){1,300}(?:[A-Za-z\d+/=]{1,40}(?:\r?\n|\\n)){0,2}-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g,
    sample: ['', `${filler(64)}\n${filler(8)}\n-----END ${'private key'.toUpperCase()}-----`],
  },
  {
    name: 'OpenAI, Anthropic and other sk- keys',
    hints: ['sk-'],
    pattern: /(?<![\w-])sk-(?=[\w-]{0,60}(?:[A-Z\d]|[a-z]{20}))[\w-]{20}[\w-]*/g,
    sample: ['use ', `sk-ant-api03-${filler(40)}`, ' for now'],
  },
  {
    name: 'GitHub and GitLab tokens',
    hints: ['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_', 'glpat-', 'glrt-', 'gldt-'],
    pattern: /\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-)[\w-]{16}[\w-]*/g,
    sample: ['', `ghp_${filler(36)}`, '로 푸시해'],
  },
  {
    name: 'AWS access key ids',
    hints: ['akia', 'asia'],
    pattern: /\bA[KS]IA[A-Z\d]{16}\b/g,
    sample: ['', `AKIA${filler(16).toUpperCase()}`],
  },
  {
    name: 'Google keys and tokens',
    hints: ['aiza', 'ya29.', 'gocspx-'],
    pattern: /\b(?:AIza|ya29\.|GOCSPX-)[\w-]{20}[\w-]*/g,
    sample: ['', `AIza${filler(35)}`],
  },
  {
    name: 'Slack tokens',
    hints: ['xox', 'xapp-'],
    pattern: /\b(?:xox[a-z]|xapp)-\d[\w-]{9}[\w-]*/g,
    sample: ['', `xoxb-1234-${filler(24)}`],
  },
  {
    name: 'Stripe keys',
    hints: ['k_live_', 'k_test_', 'whsec_'],
    pattern: /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{10}\w*/g,
    sample: ['', `sk_live_${filler(24)}`],
  },
  {
    name: "other vendors' prefixed tokens",
    hints:
      'npm_ hf_ gsk_ r8_ sbp_ sb_secret_ _v1_ shpat_ shpss_ lin_api_ ntn_ figd_ sntry xai- pplx- pypi- dckr_pat_ hvs. dapi age-secret-key-'.split(
        ' ',
      ),
    pattern:
      /\b(?:(?:npm|hf|gsk|r8|sbp|sb_secret|do[opr]_v1|shpat|shpss|lin_api|ntn|figd|sntry[su]|dckr_pat)_|(?:xai|pplx|pypi|AGE-SECRET-KEY)-|hvs\.|dapi)(?=[\w-]{0,30}[A-Za-z\d]{20})[\w-]{24}[\w-]*/g,
    sample: ['', `npm_${filler(36)}`],
  },
  {
    name: 'SendGrid keys and Telegram bot tokens',
    hints: ['sg.', ':aa'],
    pattern: /\bSG\.[\w-]{16,32}\.[\w-]{16}[\w-]*|(?<!\d)\d{8,10}:AA[\w-]{30}[\w-]*/g,
    sample: ['', `SG.${filler(22)}.${filler(43)}`],
  },
  {
    name: 'JSON web token',
    hints: ['eyj'],
    pattern: /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{2}[\w.-]*(?<!\.)/g,
    sample: ['got ', `eyJ${filler(20)}.eyJ${filler(30)}.${filler(43)}`, '.'],
  },
  {
    name: 'webhook address',
    hints: ['hooks.slack.com', '/api/webhooks/'],
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
    sample: ['https://hooks.slack.com/services/', `T01/B02/${filler(24)}`],
  },
  {
    name: 'password in a URL',
    hints: ['://'],
    marks: '@',
    pattern: /:\/\/[^\s:/]{0,100}:([^\s/"'`]{1,300})(?=@[\w[])/g,
    secretIn: ({ value }) => (/^(?:\$[{(A-Z]|[<{*])/.test(value) ? undefined : value),
    sample: ['postgres://app:', 'p@ss.word', '@db:5432/shop'],
  },
  {
    name: 'token as the user of a URL',
    hints: ['://'],
    marks: '@',
    pattern: /:\/\/([\w-]{20,300})(?=@)/g,
    secretIn: generatedKey,
    sample: ['https://', filler(32), '@errors.example/42'],
  },
  {
    name: 'key or signature in a query string',
    hints: ['key=', 'sig=', 'signature=', 'code=', 'auth=', 'credential='],
    pattern: /[?&](?:key|sig|code|auth|(?:x-\w{3,4}-)?(?:signature|credential))=([\w%+/=.~-]+)/gi,
    secretIn: generatedKey,
    sample: ['https://files.example/a?v=2&sig=', filler(40), '&page=3'],
  },
  {
    name: 'authorization header',
    hints: ['authorization'],
    pattern:
      /authorization\\?["']?[ \t]{0,4}[:=,][ \t]{0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key) ([\w.~+/=-]{6}[\w.~+/=-]*)/gi,
    secretIn: (candidate) => (/^[a-z]+\.?$/.test(candidate.value) ? undefined : anyLiteral(candidate)),
    sample: ['-H "Authorization: Basic ', 'dXNlcjpwYXNz', '"'],
  },
  {
    name: 'bearer token',
    hints: ['bearer ', 'authorization:'],
    pattern: /\b(?:bearer|authorization:) ([\w.~+/=-]+)/gi,
    secretIn: shortToken,
    sample: ['send Bearer ', filler(24), ' with it'],
  },
  {
    name: 'cookie header',
    hints: ['cookie:'],
    pattern: /\bcookie: ([\w.-]{1,60}=[^\s"';]+(?:; [\w.-]{1,60}=[^\s"';]+){0,50})/gi,
    secretIn: ({ value }) => (/=[^=;]{12}/.test(value) ? value : undefined),
    sample: ["-H 'Cookie: ", `theme=dark; sid=${filler(24)}`, "'"],
  },
  {
    name: 'user and password given to curl',
    hints: ['curl'],
    pattern: /\s(?:-u ?|--(?:proxy-)?user[ =])(?!\d+:\d)["']?[\w.@+-]{1,100}:([^\s"'`]+)/g,
    secretIn: anyLiteral,
    sample: ['curl -s -u admin:', 'opensesame', ' localhost'],
  },
  {
    name: 'password given to a client by a short flag',
    hints: ['mysql', 'mariadb', 'sshpass', 'mongo', ' login ', 'redis-cli'],
    marks: '-',
    pattern:
      /\b(?:(?:mysql|mariadb)[a-z-]{0,8}(?: [^\s|;&]{1,80}){0,12}? -p|(?:sshpass|mongo[a-z]{0,7}|(?:docker|podman) login)(?: (?!ssh |scp |-p)[^\s|;&]{1,80}){0,12}? -p ?|redis-cli(?: [^\s|;&]{1,80}){0,12}? -a )(?![\d.:]+:\d)("[^"\n]{1,200}"|'[^'\n]{1,200}'|[!#-&(-_a-~]+)/g,
    secretIn: anyLiteral,
    sample: ['mysql -u root -p', 'opensesame', ' shop'],
  },
  {
    name: 'value of a long flag',
    hints: ['-pass', '-token', '-secret', '-key', '-apikey'],
    pattern:
      /--(?:[a-z]{1,20}-){0,3}(?:pass(?:word|wd|phrase)?|token|secret|(?:api|access|secret)-?key)[ =]("[^"\n]{1,200}"|'[^'\n]{1,200}'|[^\s"'`]+)/g,
    secretIn: flagValue,
    sample: ['login --password ', 'opensesame', ' --verbose'],
  },
  {
    name: 'value assigned to a name that says it is secret',
    hints: [...PASSWORD_WORDS, '_pass', '.pass', '-pass', 'pass=', 'secret', 'token', 'key', '_auth'],
    marks: ':=',
    pattern:
      /(?:pass(?:word|wd|phrase|code)|[_.-]pass|\bpass(?==)|(?<![a-z])pwd?|secret(?:_key_base)?|token|_auth|(?:api|access|secret|private|account|auth|client|license|master|signing|encryption)[_ -]?key)(?:\\?["']\]?|\*\*)?[ \t]{0,20}(?::=|=>|:(?!:)|=(?!=))[ \t]{0,20}(\\"[^"\n]{0,4000}"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|`[^`\n]{0,4000}`|["']?[!#-&(-_a-~]+?(?=$|[^!#-&(-_a-~]|[&;,][\w ]{1,30}=))/gi,
    secretIn: assignedValue,
    sample: ['{"user": "app", "db_password": "', 'open sesame', '"}'],
  },
  {
    name: 'generated value of any other key variable',
    hints: ['_key'],
    pattern: /_KEY["']?[ \t]{0,4}[:=][ \t]{0,4}["']?([\w+/=:-]+)/g,
    secretIn: generatedKey,
    sample: ['MAPS_KEY=', filler(32)],
  },
  {
    name: 'password in SQL or XML',
    hints: ['identified ', "password '", '<password>'],
    pattern:
      /(?:identified (?:with \w{1,30} )?by |(?:with|encrypted|login) password |<password>)('[^'\n]{1,200}'|[^\s<]{1,200}(?=<\/))/gi,
    secretIn: anyLiteral,
    sample: ["CREATE USER app IDENTIFIED BY '", 'opensesame', "';"],
  },
  {
    name: 'password in an English sentence',
    hints: PASSWORD_WORDS,
    pattern:
      /\b(?:pass(?:word|wd|phrase|code)|pwd?)(?:(?: (?:for|of|on|to)(?: \S{1,40}){1,4}?)? (?:is|was)(?: now| still| just| actually| set to)?:?|'s| to| should be|(?= \S{0,40}[a-z]\S{0,40}\d)) (["'`“‘][^\n"'`”’]{1,200}["'`”’]|[!-~]+)/gi,
    secretIn: spokenPassword,
    sample: ['no, the password for staging is ', 'hunter2!', ' as I said'],
  },
  {
    name: 'password in a Korean sentence',
    hints: ['비번', '비밀번호', '비밀 번호', '패스워드', '암호', 'password', 'pw'],
    pattern:
      /(?:(?:비번|비밀 ?번호|패스워드|암호)[은는이가을를도]?|(?:password|pwd?)[은는이가을를도])[ \t]{0,4}(?:[:=][ \t]{0,4})?(?:그냥 |이제 )?(["'`“‘][^\n"'`”’]{1,200}["'`”’]|[!-~]+)/gi,
    secretIn: spokenPassword,
    sample: ['비번은 ', 'qwer1234!', '야'],
  },
  {
    name: 'key or token in a sentence',
    hints: ['key', 'token', 'secret', '키', '토큰', '시크릿'],
    marks: '0123456789',
    pattern:
      /(?:\b(?:(?:api|access|secret|license|my) key|token|secret)(?: is:?|[은는])?|(?:(?<![가-힣])키|토큰|시크릿)(?: ?값)?[은는이가:]?) ["'`]?([\w+/=.~-]+)/gi,
    secretIn: (candidate) =>
      /^(?:[a-z]+[\d]?[_/.-]){2}/i.test(candidate.value) ? undefined : generatedKey(candidate),
    sample: ['my api key is ', filler(32), ', use it'],
  },
]
