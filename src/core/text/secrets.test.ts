import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hostileTexts } from '../../../tests/support/hostile-texts.ts'
import { SHAPES } from './secret-shapes.ts'
import { maskSecrets } from './secrets.ts'

const KEY = 'k9Zp'.repeat(8)
const edge = (which) => `-----${which} OPENSSH ${'private key'.toUpperCase()}-----`

const HEX = '9fceb02d0ae598e9'.repeat(2)
const COMMIT = `${HEX}5dc970b7`

// The secret stands between « and ».
const MARKED = [
  // By its shape.
  `«${edge('BEGIN')}\n${KEY}»\nwhy does this fail?`,
  `«${KEY}${KEY}\nabc=\n${edge('END')}»`,
  `use «sk-ant-api03-${'a'.repeat(40)}» for now`,
  `«ghp_${KEY}»로 푸시해`,
  `"first\\n«ghp_${KEY}»\\nthird"`,
  `\x1b[32m«ghp_${KEY}»\x1b[0m`,
  `h=Bearer%20«sk-proj-${KEY}»`,
  `key id «AKIA${'Q7X2'.repeat(4)}»`,
  `got «eyJ${KEY}.eyJ${KEY}.${KEY}».`,
  `https://api.example/bot«1234567890:AA${KEY}»/send`,
  `https://hooks.slack.com/services/«T01/B02/${KEY}»`,
  'postgres://app:«p@ss.word»@db:5432/shop',
  'postgres://app:«open/sesame)»@db/shop',
  'postgres://app:«salt%20%26%3Dpepper»@db/shop',
  `https://files.example/a?sig=«${KEY}%2B${KEY}%3D»&page=3`,
  'root:«swordfish»@tcp(db:3306)/shop',
  `https://«${COMMIT}»@git.example/shop`,
  `-H 'Cookie: «theme=dark; sid=${KEY}»'`,
  'curl -s -u admin:«opensesame» localhost',
  'mysql -u root -p«opensesame» shop',
  // By its value.
  `try «${KEY}» instead`,
  `try «${HEX}».`,
  `try «re_${KEY}/+a=»`,
  `try «sbp_${COMMIT}»`,
  `the key is «${COMMIT}»`,
  `the key for that container is «${KEY}»`,
  `Token:\n\`\`\`\n«${COMMIT}»\n\`\`\``,
  'the token I gave you was «x7Qp2LmZ9vKd»',
  'the license key is «W2NED-TQLWH-XBYD7-BQ363»',
  'use «Summer2024!» as the password',
  'log in with admin / «Summer2024!»',
  "page.fill('#password', '«monkey1234»')",
  // By its name.
  'DB_PASSWORD_PROD=«swordfish»',
  'DB_PASSWORD=«aB3(x)0TfHtMsp»',
  'const password: string = "«swordfish»"',
  'ENV DB_PASSWORD «hunter2»',
  '**Password:** «hunter2»',
  'Password:\xa0«hunter2»',
  '- name: DB_PASSWORD\n  value: «hunter2»',
  'password: >-\n  «hunter2»',
  'password=«salt&pepper1» dbname=shop',
  '-H "Authorization: Basic «dXNlcjpwYXNz»"',
  'login --password «opensesame» --verbose',
  "CREATE USER app IDENTIFIED BY '«opensesame»';",
  'no, the password for staging is «hunter2!» as I said',
  'password=«hunter2»',
  'password=«swordfish» and retry',
  'password: «swordfish»',
  'export DB_PASS=«swordfish» && npm start',
  'PGPASSWORD=«postgres» psql',
  'JWT_SECRET=«keyboardcat»',
  `API_KEY: «${KEY}»`,
  `aws_secret_access_key = «${KEY}/+a»`,
  `//registry.example/:_authToken=«${KEY}»`,
  `x-api-key: «${KEY}»`,
  'HEROKU_API_KEY=«3f2b8c1e-7a4d-4e9b-b1c2-0d5e6f7a8b9c»',
  `config['password'] = '«open sesame»'`,
  '{\\"password\\":\\"«hunter2»\\"}',
  '{"password": "«a\\"b c»", "user": "app"}',
  '{"password": "«hunter2»',
  'secret: password: «hunter2»',
  'Server=db;Password=«p4ss!»;Database=shop',
  `https://api.example/v1?access_token=«${KEY}»&page=2`,
  'redis://:«swordfish»@cache',
  'sshpass -p «swordfish» ssh -p 2222 box',
  'docker login -u me -p «swordfish»',
  'redis-cli -h cache -a «swordfish» ping',
  `deploy --token «${KEY}»`,
  'user=me pass=«hunter2»',
  'password=«<p4ss»',
  'token=«abcdefghijklmnop»',
  'my password is «correcthorse».',
  '비번은 «swordfish»야',
  '<password>«swordfish»</password>',
  'the password is «hunter2!»',
  'The password is "«swordfish»".',
  'set the password to «Tr0ub4dor&3».',
  'log in as admin with password «hunter2», then look',
  'DB 비밀번호는 «p@ssw0rd»입니다',
  '비번 «1234»로 들어가',
  '패스워드: «abcd1234»',
  `토큰은 «${KEY}»이야`,
  `here: «${edge('BEGIN')}\n${KEY}\nabc=\n${edge('END')}» is it valid?`,
  `"«${edge('BEGIN')}\\n${KEY}\\n${KEY}»`,
]

const unmarked = (marked) => marked.replace(/[«»]/g, '')

test.each(MARKED)('masks %j', (marked) => {
  expect(maskSecrets(unmarked(marked))).toBe(marked.replace(/«[^»]*»/, '[secret]'))
})

test.each([
  'design token: blue500',
  'COLOR_TOKEN=primary500',
  'set max_token=100000',
  'PASSWORD_MAX_AGE=86400',
  'send the password to auth0',
  `the token refresh broke in ${COMMIT}`,
  `https://git.example/shop/blob/${COMMIT}/src/token.ts#L10-L24`,
  `the sha256 of the tarball is ${HEX}${HEX}`,
  `${HEX}${HEX}  shop.tar.gz`,
  `"integrity": "sha512-${KEY}Pw+${KEY}=="`,
  `client_id=${KEY}`,
  `request req_${KEY} failed`,
  `/var/folders/x7/${KEY}/T`,
  'call convertIPv4MappedIPv6ToIPv4 or getS3ObjectURLForKMSKeyV4',
  'at most 9223372036854775807n',
  `GITHUB_TOKEN=ghp_${'x'.repeat(36)}`,
  'postgres://user:password@localhost/shop',
  'the login broke with react@18 in PR#4120',
  'DB_PASSWORD=\nDB_NAME=shop2024',
  '비밀번호를 log4j에 남기지 마',
  'the password is wrong',
  'the password is wrong!',
  'the password is base64-encoded',
  'password: must be longer than that',
  'never log the password or the token',
  'the token is expired, use a Bearer token instead',
  'the password is hardcoded',
  'the password is plaintext.',
  "console.log('password:', password)",
  'input("Password: ") + "1"',
  'token: string',
  'password: string;',
  'password: z.string().min(8),',
  'login(user=user, password=password)',
  'password: hashedPassword,',
  '"password": "Enter your password"',
  'const token = await getToken()',
  'const apiKey = process.env.API_KEY',
  'password = os.environ["DB_PASSWORD"]',
  'API_KEY=$API_KEY',
  'API_KEY=<your key>',
  'API_KEY=your-api-key-here',
  'id-token: write',
  'max_tokens=4096',
  'SORT_KEY=created_at',
  'PWD=/home/me/shop',
  'tests pass: 1234',
  'drop the --password flag',
  'use --password-stdin',
  'mysql -u root -p shop',
  'docker run mongo -p 27017:27017',
  'mkdir -p src/secrets && ssh -p 2222 box',
  'revert 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'session 3f2b8c1e-7a4d-4e9b-b1c2-0d5e6f7a8b9c',
  'see src/auth/token.ts:120 and task-runner-configuration-v2',
  'pip install sk-learn-compatible-estimators',
  'npm_config_registry_url_for_this_project',
  'http://localhost:3000/@me and git@github.com:me/shop.git',
  `the file starts with ${edge('BEGIN')} and nothing else`,
  '비밀번호는 8자 이상이어야 해',
  '비밀번호는 8~20자로 제한해',
  '비밀번호는 bcrypt로 해시해',
  '암호는 sha256으로 저장하지 마',
  '비번이 틀렸어',
  '토큰은 localStorage에 넣지 마',
])('leaves %s alone', (text) => {
  expect(maskSecrets(text)).toBe(text)
})

const pieces = MARKED.flatMap((marked) => [unmarked(marked), ...marked.split(/[«»]/)])
const glue = fc.constantFrom(' ', '\n', '=', ': ', '"', "'", '@', '.', '&', ' is ', '[secret]', 'password')
const jumble = fc
  .array(fc.oneof(fc.constantFrom(...pieces), glue, fc.string({ maxLength: 4 })), { maxLength: 12 })
  .map((parts) => parts.join(''))

test('masking twice changes nothing more', () => {
  fc.assert(
    fc.property(jumble.map(maskSecrets), (masked) => maskSecrets(masked) === masked),
    { numRuns: 5000 },
  )
})

test('a long list of keys after one name is masked once and for all', () => {
  const masked = maskSecrets(`keys: ${'x7Qp2LmZ9vKd '.repeat(100)}`)
  expect(maskSecrets(masked)).toBe(masked)
})

test('all that is left around the masks was typed, in that order', () => {
  fc.assert(
    fc.property(jumble, (text) => {
      let position = 0
      for (const kept of maskSecrets(text).split('[secret]')) {
        position = text.indexOf(kept, position)
        expect(position).not.toBe(-1)
        position += kept.length
      }
    }),
  )
})

test('a secret is masked whatever lines surround it', () => {
  const line = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(line, fc.constantFrom(...MARKED), line, (above, marked, below) => {
      const secret = marked.split(/[«»]/)[1]
      expect(maskSecrets(`${above}\n${unmarked(marked)}\n${below}`)).not.toContain(secret)
    }),
  )
})

test('finds a secret after a long hostile text', () => {
  const everyHint = SHAPES.flatMap(({ hints }) => hints).join(' ')
  const starts = [
    'key ',
    'password=',
    'password for ',
    'aB3x',
    'cookie: a=',
    'eyJ',
    'sk-',
    '://a:',
    'token:/',
    'password="',
    'mysql ',
    '--',
    `${edge('BEGIN')} `,
  ]
  for (const text of hostileTexts(starts, 300_000)) {
    expect(maskSecrets(`${everyHint}\n${text}\nghp_${KEY}`).slice(-9)).toBe('\n[secret]')
  }
})
