import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hostileTexts } from '../../../tests/support/hostile-texts.ts'
import { signsOfFrustration } from './frustration.ts'

test.each([
  ['왜이래 또 안돼', ['왜이래', '또', '안돼']],
  ['아 진짜 몇 번을 말해', ['아 진짜', '몇 번을']],
  ['npm again?! I already told you', ['again?!', 'i already told you']],
  ['you used npm again', ['again']],
  ['Ugh, it still doesn’t build', ['ugh', "still doesn't"]],
  ['still not working', ['still not']],
  ['Why did you do that? Stop guessing', ['why did you', 'stop guessing']],
  ['누가 지우랬어 짜증나;;', ['누가 지우랬', '짜증', ';;']],
  ['안돼 안돼 안 돼', ['안돼']],
  ['what?? how!!! when?!', ['?!']],
])('finds the distinct signs in %s', (text, signs) => {
  expect(signsOfFrustration(text)).toEqual(signs)
  expect(signsOfFrustration(text.normalize('NFD'))).toEqual(signs)
})

test.each([
  '또 하나 추가해줘',
  'A 또는 B, 또한 C',
  '연결이 안 되면 재시도해',
  '여기서 커밋하면 안 돼',
  'run the tests again',
  'can you try again?',
  'can you keep the old name, or use a ?? b',
  'check it against the spec, though',
  'show "still not working, again?!" in the toast',
  '```\nwtf: failed again!!\n```',
  'Error: still not connected, same error!!',
])('finds none in %s', (text) => {
  expect(signsOfFrustration(text)).toEqual([])
})

test('keywords are literal text and replace the built-in signs', () => {
  expect(signsOfFrustration('왜이래 Oh No (a+)+ ugh', ['oh no', '(a+)+', '.*', ' '])).toEqual([
    'oh no',
    '(a+)+',
  ])
  expect(signsOfFrustration('왜이래 또 안돼', [])).toEqual([])
})

test('a keyword inside a longer one is not a second sign', () => {
  expect(signsOfFrustration('not again', ['again', 'not again'])).toEqual(['not again'])
})

test('a fenced paste changes nothing', () => {
  const typed = fc.constantFrom('왜이래 또 안돼', 'add a footer', 'ugh')
  const pasted = fc.array(fc.constantFrom('wtf', '짜증', '?!', '\n', ' ', 'x'.repeat(3000)))
  fc.assert(
    fc.property(typed, pasted, (text, paste) => {
      expect(signsOfFrustration(`${text}\n\`\`\`\n${paste.join('')}\n\`\`\``)).toEqual(
        signsOfFrustration(text),
      )
    }),
  )
})

test('reads the words after a hostile paste', () => {
  for (const text of hostileTexts(['누가 ', 'you ', '“'], 5_000_000)) {
    expect(signsOfFrustration(`${text}\nugh`)).toContain('ugh')
  }
})
