import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hostileTexts } from '../../../tests/support/hostile-texts.ts'
import { SECRET_SHAPES } from './secret-shapes.ts'
import { maskSecrets } from './secrets.ts'

const KEY = 'k9Zp'.repeat(8)
const edge = (which) => `-----${which} OPENSSH ${'private key'.toUpperCase()}-----`

test.each(SECRET_SHAPES)('masks $name', ({ sample: [before, secret, after = ''], pattern, hints }) => {
  const text = before + secret + after
  expect(maskSecrets(text)).toBe(`${before}[secret]${after}`)
  expect(text.search(pattern)).not.toBe(-1)
  expect(hints.some((hint) => text.toLowerCase().includes(hint))).toBe(true)
})

// The secret stands between « and ».
test.each([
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
])('masks %s', (marked) => {
  expect(maskSecrets(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^»]*»/, '[secret]'))
})

test.each([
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

const pieces = SECRET_SHAPES.flatMap(({ sample, hints }) => [...sample, sample.join(''), ...hints])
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
    fc.property(line, fc.constantFrom(...SECRET_SHAPES), line, (above, { sample }, below) => {
      expect(maskSecrets(`${above}\n${sample.join('')}\n${below}`)).not.toContain(sample[1])
    }),
  )
})

test('finds a secret after a long hostile text', () => {
  const everyHint = SECRET_SHAPES.flatMap(({ hints, marks = '' }) => [...hints, marks]).join(' ')
  const starts = ['eyJ', 'sk-', '://a:', 'token:/', 'password="', 'mysql ', '--', `${edge('BEGIN')} `]
  for (const text of hostileTexts(starts, 300_000)) {
    expect(maskSecrets(`${everyHint}\n${text}\nghp_${KEY}`).slice(-9)).toBe('\n[secret]')
  }
})
