import { expect, test } from 'vitest'
import { coversPath } from './glob.ts'
import { imaginedSurroundings } from './imagined.ts'
import { userRuleProblem } from './user-rule.ts'
import { wouldDeny } from './would-deny.ts'

const around = imaginedSurroundings('/home/dev/shop')
const denies = (rule, command) => wouldDeny(rule, { kind: 'shell', command, dialect: 'posix' }, around)

test.each([
  [
    { program: 'npm', subcommand: ['install', 'i', 'add', 'ci'] },
    ['npm i zod', 'cd web && sudo npm --prefix a install', 'bash -c "npm ci"'],
    ['npm test', 'pnpm install', 'echo npm install', 'npm run install'],
  ],
  [{ program: 'npm', subcommand: 'run deploy' }, ['npm run -s deploy'], ['npm run build']],
  [
    { program: 'git', subcommand: 'commit', flags: ['-a', '--all'] },
    ['git -C api commit -am fix', 'git commit --all'],
    ['git commit -m -a', 'git commit -madd', 'git branch -a'],
  ],
  [{ program: 'npx' }, ['timeout 5 npx tsc'], ['pnpm exec tsc']],
  [
    { path: 'migrations/' },
    ['sed -i s/a/b/ db/migrations/1.sql', 'rm migrations/*', 'git mv migrations old'],
    ['cat migrations/1.sql', 'echo a > migrations.md', 'echo a > /tmp/migrations/1.sql'],
  ],
  [
    { path: 'src/gen/**/*.{ts,js}' },
    ['echo > src/gen/a.ts', 'mv src old'],
    ['echo > lib/src/gen/a.ts', 'echo > src/gen/a.md'],
  ],
  [{ path: ['~/.zshrc', '/etc/**'] }, ['echo a >> ~/.zshrc', 'sudo tee /etc/hosts'], ['echo a > .zshrc']],
  [
    { commitMessage: 'Co-Authored-By' },
    ['git commit -m a -m "co-authored-by: Mina"'],
    ['git log --grep Co-Authored-By'],
  ],
  ['git-push', ['git push -f'], ['git reset --hard']],
])('%j denies what it names and nothing near it', (rule, denied, passed) => {
  expect([...denied, ...passed].filter((command) => denies(rule, command))).toEqual(denied)
})

test('a path rule holds for edits', () => {
  const edit = { kind: 'edit', changes: [{ path: 'app/[id]/page.tsx', effect: 'write' }] }
  expect(wouldDeny({ path: 'app/[id]' }, edit, around)).toBe(true)
  expect(wouldDeny({ path: '*.[jt]s' }, edit, around)).toBe(false)
})

test('globs that make a regular expression backtrack for ever are answered', () => {
  expect(coversPath(`${'*a'.repeat(200)}b`, ['a'.repeat(255)])).toBe(false)
  expect(coversPath(`${'**/a/'.repeat(100)}b`, Array(500).fill('a'))).toBe(false)
  expect(coversPath(`${'{a,b}'.repeat(100)}c`, ['a'.repeat(100)])).toBe(false)
})

test.each([
  ['npm', 'must be an object'],
  [{ message: 'No.' }, 'exactly one of'],
  [{ program: 'npm', path: 'a' }, 'exactly one of'],
  [{ program: 'npm install' }, 'one word'],
  [{ program: 'git', flags: ['force'] }, '"--force"'],
  [{ path: 'a', flags: '-f' }, 'needs a program'],
  [{ content: 'a', program: 'npm' }, 'exactly one of'],
  [{ path: 'a', except: 'b' }, 'needs content'],
  [{ content: ' ' }, 'needs text'],
  [{ path: [] }, '1 to 100 values'],
  [{ path: 'a', folder: 'shop' }, 'absolute folder'],
  [{ pattern: '.*' }, 'unknown key "pattern"'],
])('%j is refused with the cause', (rule, cause) => {
  expect(userRuleProblem(rule)).toContain(cause)
})
