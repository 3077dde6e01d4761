import { expect, test } from 'vitest'
import { UNKNOWN } from './command.ts'
import { filesTouched } from './files-touched.ts'
import { resolvePath } from './paths.ts'
import { readShell } from './read-shell.ts'

const read = (command) =>
  readShell({ command, dialect: 'posix' }, { folder: '/shop', variables: { HOME: '/me' } })
const lines = (command) => read(command).commands.map(({ words }) => words.join(' '))

test.each([
  ['sudo -u me env A=1 timeout 5 npx -y vitest@4 run', ['vitest run']],
  ['pnpm --filter web exec tsc -b', ['tsc -b']],
  [`bash -lc 'a=1; /bin/ls "$a" $b ~/c'`, [`ls 1 ${UNKNOWN} /me/c`]],
  ['for n in a{1,2}; do wc "$n.ts"; done', ['wc a1.ts', 'wc a2.ts']],
  ['show() { wc "$@"; }; show a b', ['wc a b']],
  ['echo a b | xargs wc -l', ['echo a b', 'wc -l a b']],
  ['wc "$(echo a)" \'$(b)\'', ['echo a', 'wc a $(b)']],
])('%s runs %j', (command, expected) => {
  expect(lines(command)).toEqual(expected)
})

test('a change of folder lasts as long as its shell', () => {
  const { commands } = read('cd a; (cd b; pwd); pwd; cd "$X"; pwd')
  const folders = commands.filter(({ words }) => words[0] === 'pwd').map(({ folder }) => folder)
  expect(folders).toEqual(['/shop/a/b', '/shop/a', UNKNOWN])
})

test('says when an exit status is hidden', () => {
  expect(read('a | b; c || true; d &').commands).toMatchObject([
    { piped: true },
    { piped: false, excused: false },
    { excused: true },
    { excused: false },
    { background: true },
  ])
})

test('an error in a nested script makes the whole incomplete', () => {
  expect(read('echo "$(date)"').complete).toBe(true)
  expect(read('bash -c "if true"').complete).toBe(false)
})

test.each([
  ['sed -i "" -e s/a/b/ a.ts 2>/dev/null >&2', ['write /shop/a.ts']],
  ['cd src && mv a.ts ../lib/', ['delete /shop/src/a.ts', 'write /shop/lib/a.ts']],
  ['git -C api rm a.ts', ['delete /shop/api/a.ts']],
  [`python3 -c "open('a.txt', 'w')"`, ['write /shop/a.txt']],
  ['sed s/a/b/ a.ts | cat < b.ts', []],
])('%s touches %j', (command, expected) => {
  const touches = read(command).commands.flatMap(filesTouched)
  expect(touches.map(({ effect, path }) => `${effect} ${resolvePath('/', path)}`)).toEqual(expected)
})
