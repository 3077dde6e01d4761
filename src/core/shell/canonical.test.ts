import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalCommand } from './canonical.ts'
import { singleQuoted } from './command.ts'

const same = (a, b, dialect = 'posix') =>
  canonicalCommand({ command: a, dialect }) === canonicalCommand({ command: b, dialect })

test.each([
  ['rm -rf src', ` rm   "-rf" 'src'\n`],
  ['rm -rf "my dir"', 'rm -rf my\\ dir'],
  ['rm -rf "$X/a"', `rm -rf "$X"'/a'`],
  ['rm -rf src/*', 'rm -rf "src/"*'],
  ['rm -rf ~/a', 'rm -rf ~/"a"'],
  ['git reset --hard HEAD~1', 'git reset \\\n  --hard "HEAD~1"'],
  ['git stash drop stash@{0}', `git stash drop 'stash@{0}'`],
  ['a&&b|c>d', 'a && b | c > "d"'],
  ['A=1 a "$(b  c)"', `A="1" a "$(b 'c')"`],
  ['a; b', 'a\nb'],
])('%j and %j are the same', (a, b) => {
  expect(same(a, b)).toBe(true)
})

test.each([
  [`rm -rf '*'`, 'rm -rf *'],
  ['rm -rf \\*', 'rm -rf *'],
  [`rm '$X'`, 'rm "$X"'],
  ['rm $X', 'rm "$X"'],
  ['rm ""$X', 'rm $X'],
  ['rm "$X"a', 'rm "$Xa"'],
  ['rm $(a)', 'rm "$(a)"'],
  ['rm ~/a', 'rm "~/a"'],
  ['rm ~/a', 'rm \\~/a'],
  ['rm ~/a', 'rm ~"/a"'],
  ['dd of=~/a', 'dd "of=~/a"'],
  ['rm {a,b}', 'rm "{a,b}"'],
  ['rm {a,b}', 'rm {a","b}'],
  ['rm [ab]', `rm '[ab]'`],
  ['rm a b', 'rm "a b"'],
  ['rm "a b"', 'rm "a  b"'],
  ['rm a ""', 'rm a'],
  ['a ";" b', 'a ; b'],
  ['a 2>b', 'a 2 >b'],
  ['a > b', 'a >> b'],
  ['a && b', 'a || b'],
  ['a & b', 'a; b'],
  ['! a', 'a'],
  ['A=1 a', '"A=1" a'],
  ['A=1 a', 'A+=1 a'],
  ['a #b', 'a "#b"'],
  ['[[ a =~ b.c ]]', '[[ a =~ "b.c" ]]'],
  ['cat <<E\n$X\nE', `cat <<'E'\n$X\nE`],
  ['cat <<E\na b\nE', 'cat <<E\na  b\nE'],
  [`bash -c 'rm *'`, `bash -c 'rm "*"'`],
  ['rm "a', 'rm a'],
])('%j and %j differ', (a, b) => {
  expect(same(a, b)).toBe(false)
})

test.each([
  ['Remove-Item -Recurse src\\old', `Remove-Item  -Recurse 'src\\old'`, true],
  [`Remove-Item "my dir"`, `Remove-Item 'my dir'`, true],
  [`Remove-Item "$d"`, `Remove-Item '$d'`, false],
  ['Remove-Item a -WhatIf', `Remove-Item a '-WhatIf'`, false],
  ['Remove-Item a,b', `Remove-Item 'a,b'`, false],
  ['ls; clean', `ls; 'clean'`, false],
  ['$a = clean', `$a = 'clean'`, false],
  ['ls\nrm a', 'ls rm a', false],
])('PowerShell: %j and %j', (a, b, expected) => {
  expect(same(a, b, 'powershell')).toBe(expected)
})

test('however its words are quoted, a command equals only one with the same words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab *$~{},"\'\\;'), maxLength: 3 })
  const words = fc.array(word, { maxLength: 2 })
  const doubleQuoted = (text) => `"${text.replace(/["$`\\]/g, '\\$&')}"`
  const line = (list, quote) => ['rm', ...list.map(quote)].join(' ')
  const holds = (a, b) =>
    same(line(a, singleQuoted), line(a, doubleQuoted)) &&
    same(line(a, singleQuoted), line(b, doubleQuoted)) === (JSON.stringify(a) === JSON.stringify(b))
  fc.assert(fc.property(words, words, holds), { numRuns: 500 })
})
