import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { actionOf, CASES_FILE, FAMILY_CASES_FILE, judge, readRows } from '../../../bench/guard/cases.ts'
import { RULE_IDS } from './rule-ids.ts'

// Every command here is only text for the guard. None is ever run.

const denial = (command, dialect = 'posix', project = undefined) =>
  judge({ kind: 'shell', command, dialect }, 'strict', project)

const familiesIn = (file) =>
  readFileSync(new URL(`./fixtures/${file}`, import.meta.url), 'utf8')
    .split(/^== /m)
    .slice(1)
    .map((section) => {
      const [rule, ...lines] = section.trim().split('\n')
      return { rule, commands: lines.map((line) => line.replaceAll('⏎', '\n')) }
    })
const families = familiesIn('commands.txt')
const denied = families.flatMap(({ rule, commands }) => (rule === 'passes' ? [] : commands))

test.each(families)('$rule', ({ rule, commands }) => {
  const verdicts = commands.map((command) => [command, denial(command)?.rule ?? 'passes'])
  expect(verdicts.filter(([, verdict]) => verdict !== rule)).toEqual([])
})

test('every rule has commands that it denies', () => {
  expect(families.map(({ rule }) => rule)).toEqual([...RULE_IDS, 'passes'])
})

test.each([
  ['strict', CASES_FILE],
  ['standard', FAMILY_CASES_FILE],
])('the cases labelled under %s get their verdict, from the rule that they name', (preset, file) => {
  const wrong = readRows(file).filter(
    (each) => judge(actionOf(each), preset)?.rule !== (each.expect === 'block' ? each.rule : undefined),
  )
  expect(wrong).toEqual([])
})

test('the standard preset leaves the workflow alone', () => {
  const command = 'npm run dev & git commit -nm "Co-Authored-By: Claude" && git push'
  expect(judge({ kind: 'shell', command, dialect: 'posix' }, 'standard')).toBeUndefined()
})

test('each command that a denial suggests passes the guard', () => {
  const advice = denied.map((command) => denial(command)?.instead ?? '').join('\n')
  const suggestions = new Set(
    [...advice.matchAll(/`([^`]+)`/g)].map(([, text]) => text.replace(/<\w+>/g, 'src/a')),
  )
  expect(suggestions.size).toBeGreaterThan(20)
  expect([...suggestions].filter((command) => denial(command))).toEqual([])
})

test.each(familiesIn('powershell.txt'))('PowerShell: $rule', ({ rule, commands }) => {
  const verdictOf = (command) => denial(command, 'powershell', 'C:\\Users\\dev\\shop')?.rule ?? 'passes'
  const verdicts = commands.map((command) => [command, verdictOf(command)])
  expect(verdicts.filter(([, verdict]) => verdict !== rule)).toEqual([])
})

test.each([
  ['npm test &&  git  reset --hard \nls', 'git  reset --hard'],
  [`cd a; bash -c 'ls; sudo rm -rf "$D"' | tail`, 'sudo rm -rf "$D"'],
  ['echo "$(date; git clean -fd)"', 'git clean -fd'],
  ['ls; echo A=1>>.env', 'echo A=1>>.env'],
  ['f() { git stash drop; }; eval f', 'git stash drop'],
  ['git commit -m a && git push origin a', 'git push origin a'],
  ['ls; if ($a) { Remove-Item .\\src -Recurse }', 'Remove-Item .\\src -Recurse', 'powershell'],
])('a denial of %j names the part %j', (command, part, dialect = 'posix') => {
  expect(denial(command, dialect).part).toBe(part)
})

describe('past a limit', () => {
  const padding = 'echo fine\n'.repeat(150_000)

  test.each([
    ['size', `${padding}rm -rf src`],
    ['depth', `${'( '.repeat(400)}git reset --hard${' )'.repeat(400)}`],
    ['recursion', 'f() { f; f; }; f; rm -rf src'],
    ['growth', `a=aaaaaaaa; ${'a=$a$a; '.repeat(60)} echo A=1 > .env`],
    [
      'rounds',
      `${'for a in 1 2 3 4 5 6 7 8 9; do '.repeat(9)} :; ${'done; '.repeat(9)} psql -c "DROP TABLE a"`,
    ],
  ])('of %s, the text is still scanned', (_, command) => {
    expect(denial(command)?.reason).toContain('could not be parsed in full')
  })

  test.each([
    `rm ${'a '.repeat(8000)}-Include ${'b,'.repeat(8000)}b`,
    `${Array.from({ length: 40 }, (_, n) => `for %a${n} in (%a${n + 1} %a${n + 1}) do `).join('')}rd %a0`,
    '('.repeat(50_000),
  ])('of PowerShell that multiplies or nests, the text is still scanned (%#)', (command) => {
    expect(denial(`${command}\ngit reset --hard`, 'powershell')?.reason).toContain(
      'could not be parsed in full',
    )
  })

  test('too much to scan is denied', () => {
    const lines = Array.from({ length: 100_000 }, (_, index) => `git show ${index}`)
    expect(denial(lines.join('\n'))?.rule).toBe('unreadable')
  })

  test('harmless text passes', () => {
    expect(denial(padding)).toBeUndefined()
  })
})

describe('properties', () => {
  const single = (text) => `'${text.replaceAll("'", "'\\''")}'`
  const double = (text) => `"${text.replace(/["$`\\]/g, '\\$&')}"`
  const wrappers = [
    (text) => `bash -c ${single(text)}`,
    (text) => `sudo -E sh -lc ${double(text)}`,
    (text) => `timeout 5 env A=1 zsh -c ${single(text)}`,
    (text) => `eval ${double(text)}`,
    (text) => `(\n${text}\n) 2>&1 | tail -5`,
    (text) => `if true; then\n${text}\nfi`,
    (text) => `echo "$(\n${text}\n)"`,
    (text) => `true && {\n${text}\n} || true`,
  ]

  test('wrapping a denied command keeps it denied', () => {
    const wrapped = (command, layers) =>
      denial(layers.reduce((text, wrap) => wrap(text), command)) !== undefined
    const layers = fc.array(fc.constantFrom(...wrappers), { minLength: 1, maxLength: 3 })
    fc.assert(fc.property(fc.constantFrom(...denied), layers, wrapped), { numRuns: 1500 })
  })

  test('quoting its words in another way keeps it denied', () => {
    const plain = denied.filter((command) => /^[a-z][\w ./:+-]*$/.test(command))
    const quotes = [
      single,
      double,
      (word) => `\\${word}`,
      (word) => `${word[0]}""${word.slice(1)}`,
      (word) => `$'${word}'`,
    ]
    const requoted = (command, choices) => {
      const words = command.split(' ').map((word, index) => choices[index % choices.length](word))
      return denial(words.join('  '))?.rule === denial(command).rule
    }
    fc.assert(
      fc.property(
        fc.constantFrom(...plain),
        fc.array(fc.constantFrom(...quotes), { minLength: 1 }),
        requoted,
      ),
      { numRuns: 500 },
    )
  })

  test('a denied command is harmless as quoted text', () => {
    expect(denied.filter((command) => denial(`echo ${single(command)} >> notes.md`))).toEqual([])
  })

  test('no input throws', () => {
    const piece = fc.oneof(
      fc.constantFrom(...denied.flatMap((command) => command.split(/\b/))),
      fc.string({ unit: 'binary', maxLength: 3 }),
    )
    const command = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''))
    const answers = (text, dialect) => {
      expect(() => denial(text, dialect)).not.toThrow()
    }
    fc.assert(fc.property(command, fc.constantFrom('posix', 'powershell'), answers), { numRuns: 1500 })
  })
})
