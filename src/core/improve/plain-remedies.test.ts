import { expect, test } from 'vitest'
import { plainRemedies } from './plain-remedies.ts'
import { describeRemedy } from './remedy.ts'

const derived = (message) => [...new Set(plainRemedies(message).map(describeRemedy))]

test.each([
  'use pnpm, never npm',
  'Use `pnpm`, not `npm`.',
  'npm 쓰지 말고 pnpm',
  'npm 말고 pnpm 쓰라고 했잖아',
  '왜 또 npm이야? pnpm 쓰라니까',
  'npm again?! I already told you to use pnpm',
  'Why did you run npm install? This repo is on pnpm.',
  'I told you to use pnpm again, not npm!',
  "Don't run npm install. We use pnpm here",
  'pnpm instead of npm please',
  'Stop using NPM. It is pnpm.',
  'npm 쓰지 말고 pnpm'.normalize('NFD'),
])('a choice between rivals bans the other one: %s', (message) => {
  expect(derived(message)).toEqual(['deny npm, and point to pnpm'])
})

test.each([
  ['use uv rather than pip', 'deny pip, and point to uv'],
  ['never use sudo', 'deny sudo'],
  ["don't git stash", 'deny git stash'],
  ['git push 하지 마', 'deny git push'],
  ['Never run `make deploy`.', 'deny make deploy'],
  ['do not run git commit --amend', 'deny git commit --amend'],
  ["don't touch migrations/", 'deny changing migrations/'],
  ['Never edit anything in the vendor folder.', 'deny changing vendor/'],
  ['stop changing `db/schema.rb`!', 'deny changing db/schema.rb'],
  ["Don't modify Cargo.toml.", 'deny changing Cargo.toml'],
  ['migrations 폴더는 절대 건드리지 마', 'deny changing migrations/'],
  ['run pnpm test checkout before you say done', 'require "pnpm test checkout" to pass after edits'],
  ["Before you say it's done, run `make check`.", 'require "make check" to pass after edits'],
  ['끝났다고 하기 전에 pytest 돌려', 'require "pytest" to pass after edits'],
])('%s', (message, expected) => {
  expect(derived(message)).toEqual([expected])
})

test.each([
  ['use the logger, never console.log', '"console.log", except *.md, and point to logger'],
  ['console.log again?! I told you to use our logger', '"console.log", except *.md, and point to logger'],
  ['console.log 쓰지 말고 logger 써', '"console.log", except *.md, and point to logger'],
  ['Stop adding console.logs', '"console.log", except *.md'],
  ['no `as any`', '"as any", except *.md'],
  ['이 프로젝트에서는 as any 금지', '"as any", except *.md'],
  ['No SELECT * please', '"SELECT *" or "select *", except *.md'],
  ["Don't use print(), use logging", '"print(", except *.md, and point to logging'],
  ["Don't use `Date.now()` in src/core/", '"Date.now(" to src/core/'],
])('a ban on a piece of code: %s', (message, expected) => {
  expect(derived(message)).toEqual([`deny adding ${expected}`])
})

test.each([
  ['no Co-Authored-By', 'commit-attribution'],
  ['커밋에 Co-Authored-By 넣지 마', 'commit-attribution'],
  ['never use --no-verify', 'skip-hooks'],
  ["don't start the dev server", 'dev-server'],
])('a built-in rule is preferred to a new one: %s', (message, id) => {
  expect(plainRemedies(message)).toEqual([{ kind: 'built-in', id }])
})

test.each([
  'npm install fails',
  'why not npm, or pnpm?',
  'Compare npm and pnpm',
  'no npm errors now',
  'No, npm is right',
  "don't touch migrations/ yet",
  "don't use git for this",
  "don't git push until I say so",
  '아직 git push 하지 마',
  "don't touch that folder",
  "don't change the layout",
  'never use `any`',
  'never use `rm -rf`',
  'never use `package.json`',
  'there is no console.log.',
  "don't remove console.log",
  'why not console.log?',
  'no console.log in tests',
  '테스트에서는 console.log 쓰지 마',
  'never use console.log outside scripts/',
  "don't forget the Co-Authored-By line",
  'Co-Authored-By 빼먹지 마',
  'just use --no-verify',
  'run the checkout tests before you say done',
  'run `npm publish` before you say done',
  "don't run npm test before you say done, it is npm-check that matters if at all",
  'see:\n```\nuse pnpm, never npm\n```',
])('finds no rule in: %s', (message) => {
  expect(plainRemedies(message)).toEqual([])
})
