import { expect, test } from 'vitest'
import { typedPart } from './typed-part.ts'

const PASTES = {
  node: "TypeError: Cannot read properties of undefined (reading 'id')\n    at save (/app/db.js:4:2)\n    at async main (/app/index.js:9:1)",
  python:
    'Traceback (most recent call last):\n  File "job.py", line 3, in <module>\n    commit(rows)\nKeyError: \'price\'',
  java: 'Exception in thread "main" java.lang.IllegalStateException: closed\n\tat com.shop.Db.commit(Db.java:10)\n\t... 4 more',
  go: 'panic: runtime error: index out of range\n\ngoroutine 1 [running]:\nmain.deploy(0x1)\n\t/app/main.go:8 +0x1d\nexit status 2',
  rust: 'error[E0382]: borrow of moved value\n --> src/main.rs:4:2\n  |\n4 |     cache.push(x);\n  |     ^^^^^ value borrowed here',
  log: '2026-03-04T10:00:00Z payment failed\nretrying the webhook\n2026-03-04T10:00:01Z giving up',
  code: 'function total(cart) {\n  return cart.price\n}',
  fence: '```sql\nselect * from orders\n```',
}

test.each(Object.entries(PASTES))('a %s paste is left out, and the words around it stay', (_, paste) => {
  expect(typedPart(`look at this\n${paste}\nthen tell me`).split(/\n+/)).toEqual([
    'look at this',
    'then tell me',
  ])
})

test('an error pasted into the sentence is left out', () => {
  expect(typedPart('fix the cart TypeError: price is undefined')).toBe('fix the cart')
})

test.each([
  'two things:\n- add a migration\n    - with an index\n- commit (no push)',
  'note: use the staging database\nthen deploy',
  'add a migration\nnote: keep the old column',
  '    commit this\n    and push',
])('typed lines stay: %j', (prompt) => expect(typedPart(prompt)).toBe(prompt.trim()))

test('of a huge message both ends are read', () => {
  const typed = typedPart(`first this\n${'    at f (/a.js:1:1)\n'.repeat(250_000)}last that`)
  expect(typed.split(/\n+/)).toEqual(['first this', 'last that'])
})
