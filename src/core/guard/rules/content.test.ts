import { expect, test } from 'vitest'
import { changesInPatch } from '../../conversation/action.ts'
import { checkEdit } from '../check-edit.ts'
import { checkShell } from '../check-shell.ts'
import { imaginedSurroundings } from '../imagined.ts'
import { wouldDeny } from '../would-deny.ts'
import { countContent } from './content.ts'

const FILES = {
  '/shop/src/old.ts': 'console.log(1)\r\nlogger.info(2)\r\n',
  '/shop/src/clean.ts': 'const a = b as string\n',
  '/shop/scripts/run.ts': 'console.log(1)\n',
}
const imagined = imaginedSurroundings('/shop')
const around = {
  ...imagined,
  disk: {
    ...imagined.disk,
    kind: (path) => (path in FILES ? 'file' : 'absent'),
    readText: (path) => FILES[path],
  },
}
const rule = { content: ['console.log(', 'as any'], except: ['scripts/**', 'console.log(usage'] }
const policy = { builtIn: new Set(), own: [rule] }
const edit = (path, before, after) => ({ kind: 'edit', changes: [{ path, effect: 'write', before, after }] })
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')

test.each([
  ['a new line', 'src/clean.ts', 'const a', 'console.log(b)\nconst a', true],
  ['a second one', 'src/old.ts', 'console.log(1)', 'console.log(1); console.log(2)', true],
  ['a line that is only touched', 'src/old.ts', 'console.log(1)', '  console.log(1, 2)', false],
  ['one literal swapped for another', 'src/old.ts', 'console.log(1)', 'a as any', true],
  ['a piece that completes the literal', 'src/old.ts', 'logger.info', 'console.log', true],
  ['the end of the literal', 'src/clean.ts', 'string', 'any', true],
  ['longer words', 'src/clean.ts', 'const a', '// has anything, as anyone, myconsole.log(\nconst a', false],
  ['an allowed longer text', 'src/clean.ts', 'const a', 'console.log(usage)\nconst a', false],
  ['one beside an allowed text', 'src/clean.ts', 'const a', 'console.log(usage); console.log(a)', true],
  ['a literal that is broken over two lines', 'src/clean.ts', 'as string', 'as\n  any', true],
  ['a new file', 'src/new.ts', undefined, 'console.log(1)', true],
  ['a whole file that keeps what it had', 'src/old.ts', undefined, 'logger.info(3)\nconsole.log(1)\n', false],
  ['a whole file that gains one', 'src/old.ts', undefined, 'console.log(1)\nconsole.log(2)\n', true],
  ['an excepted folder', 'scripts/new.ts', undefined, 'console.log(1)', false],
  ['a file outside the project', '/tmp/a.ts', undefined, 'console.log(1)', false],
])('an edit: %s', (_, path, before, after, denied) => {
  expect(wouldDeny(rule, edit(path, before, after), around)).toBe(denied)
})

test.each([
  [['*** Add File: src/new.ts', '+console.log(1)'], true],
  [['*** Update File: src/old.ts', '@@', ' console.log(1)', '+done()'], false],
  [
    ['*** Update File: src/old.ts', '@@', '-console.log(1)', '*** Add File: src/new.ts', '+console.log(1)'],
    false,
  ],
  [['*** Delete File: src/old.ts', '*** Add File: src/new.ts', '+console.log(1)'], false],
  [['*** Delete File: scripts/run.ts', '*** Add File: src/new.ts', '+console.log(1)'], true],
  [['*** Update File: src/old.ts', '*** Move to: src/new.ts', '@@', '+done()'], false],
  [['*** Update File: src/old.ts', '*** Move to: src/new.ts', '@@', '+console.log(2)'], true],
])('a patch, as a tool and in a shell: %j', (lines, denied) => {
  const command = `apply_patch <<'EOF'\n${patch(...lines)}\nEOF`
  expect(wouldDeny(rule, { kind: 'edit', changes: changesInPatch(patch(...lines)) }, around)).toBe(denied)
  expect(wouldDeny(rule, { kind: 'shell', command, dialect: 'posix' }, around)).toBe(denied)
})

test.each([
  [`echo 'console.log(1)' >> src/old.ts`, true],
  [`echo 'console.log(1)' > src/old.ts`, false],
  [`echo 'console.log(1)' > src/old.ts; echo 'done()' >> src/old.ts`, false],
  [`echo 'console.log(1)' >> src/old.ts; echo 'done()' >> src/old.ts`, true],
  [`printf '%s\\n' 'a as any' | tee -a src/clean.ts`, true],
  [`cd src && cat > new.ts <<EOF\nconsole.log("$X")\nEOF`, true],
  [`{ echo a; echo 'b as any'; } > src/new.ts`, true],
  [`echo 'a as any' > /tmp/a.ts && mv /tmp/a.ts src/new.ts`, true],
  [`echo 'console.log(1)' > probe.js && node probe.js; rm probe.js`, false],
  [`sed -i 's/logger\\.info(/console.log(/g' src/*.ts`, true],
  [`sed -i '3a console.log(a)' src/clean.ts`, true],
  [`perl -pi -e 's|as string|as any|' src/clean.ts`, true],
  [`sed -i 's/console\\.log(/logger.info(/; /as any/d' src/old.ts`, false],
  [`sed -i 's/console\\.log(1/console.log(2/' src/old.ts`, false],
  [`git apply <<'EOF'\n--- a/src/clean.ts\n+++ b/src/clean.ts\n@@ -1 +1,2 @@\n+console.log(a)\nEOF`, true],
  [`grep -rn 'console.log(' src > found.txt; node -e 'console.log(1)'`, false],
  [`git commit -m 'Drop console.log( and as any'`, false],
  [`Add-Content src\\clean.ts 'console.log(1)'`, true, 'powershell'],
])('a shell write: %s', (command, denied, dialect = 'posix') => {
  expect(wouldDeny(rule, { kind: 'shell', command, dialect }, around)).toBe(denied)
})

test('path narrows where the rule holds, and protects no file', () => {
  const narrow = { content: 'SELECT *', path: '*.sql' }
  expect(wouldDeny(narrow, edit('db/a.sql', undefined, 'SELECT * FROM a'), around)).toBe(true)
  expect(wouldDeny(narrow, edit('db/a.sql', undefined, 'SELECT id FROM a'), around)).toBe(false)
  expect(wouldDeny(narrow, edit('db/a.md', undefined, 'SELECT * FROM a'), around)).toBe(false)
})

test('the denial names the text and the file', () => {
  const { denial } = checkEdit(edit('src/new.ts', undefined, 'a as any'), policy, around)
  expect(denial).toMatchObject({ part: 'src/new.ts', reason: expect.stringContaining('"as any"') })
})

test('occurrences are counted as the rule sees them, however the file was saved', () => {
  const text = 'console.log(1); console.log(usage); a as any; has anything'
  expect(countContent(rule, { path: '/shop/src/a.ts', text }, around)).toBe(2)
  expect(countContent(rule, { path: '/shop/scripts/a.ts', text }, around)).toBe(0)
  const saved = { path: '/shop/a.ts', text: '// 임시\r\n// 코드'.normalize('NFD') }
  expect(countContent({ content: '임시\n// 코드' }, saved, around)).toBe(1)
})

test('a call that passes gives the text that it would write', () => {
  const command = 'echo one >> a.md; echo two | tee -a a.md; date > b.md'
  expect(checkShell({ kind: 'shell', command, dialect: 'posix' }, policy, around).written).toEqual([
    { path: '/shop/a.md', text: 'one\ntwo\n' },
  ])
  expect(checkEdit(edit('a.md', 'one', 'two'), policy, around).written).toEqual([
    { path: '/shop/a.md', text: 'two' },
  ])
})
