import { expect, test } from 'vitest'
import { parseConfig as parse, withSetting } from './config-text.ts'

const parseConfig = (text) => parse(text, ['claude', 'codex'])

test('comments and trailing commas are read, and partial objects merge over the defaults', () => {
  expect(parseConfig('// mine\r\n{ "judge": { "claude": "opus", }, }')).toMatchObject({
    settings: { capture: true, judge: { claude: 'opus', mode: 'model', dailyLimit: 200 } },
  })
})

test.each([
  ['', 'line 1: the file is empty'],
  ['[]', 'must be a JSON object'],
  ['{\n"recall": true\n"capture": true}', 'line 3: not valid JSON (comma expected)'],
  ['{\n\n"recall": "no"}', 'line 3: "recall" must be true or false'],
  ['{"models": {\n"codex": {"huge": "x"}}}', 'line 2: "models.codex.huge" is not a setting'],
  ['{"judge": null}', '"judge" must be an object'],
  ['{"judge.mode": "offline"}', 'must be written as nested objects'],
  ['{"judge": {"claude": " "}}', '"judge.claude" must be a model name'],
  ['{"ignore": ["/ok", "work"]}', '"ignore" item 2 must be an absolute folder'],
])('%j is refused with its line and cause', (text, reason) => {
  expect(parseConfig(text)).toMatchObject({
    settings: { capture: false },
    problem: expect.stringContaining(reason),
  })
})

test('setting a key keeps comments, tabs and line ends', () => {
  const before = '{\r\n\t// why\r\n\t"recall": false // for now\r\n}\r\n'
  expect(withSetting(before, 'judge.mode', 'offline').value).toBe(
    '{\r\n\t"judge": {\r\n\t\t"mode": "offline"\r\n\t},\r\n\t// why\r\n\t"recall": false // for now\r\n}\r\n',
  )
  expect(withSetting(before, 'recall', true).value).toBe(before.replace('false', 'true'))
})

test('removing a key keeps the comments of its neighbours', () => {
  const before =
    '{\n  "recall": false, // too chatty\n  "capture": false,\n  // privacy\n  "notify": "off"\n}\n'
  const { value } = withSetting(before, 'capture', undefined)
  expect(value).toBe('{\n  "recall": false, // too chatty\n  // privacy\n  "notify": "off"\n}\n')
  expect(withSetting(value, 'notify', undefined).value).toBe(
    '{\n  "recall": false // too chatty\n  // privacy\n}\n',
  )
  expect(parseConfig(value)).toMatchObject({ settings: { capture: true, recall: false, notify: 'off' } })
})

test('an item is added to a list and removed from it, and the comment between them stays', () => {
  const before = '{"ignore": [\n  // work\n  "/a"\n]}'
  const added = withSetting(before, 'ignore.1', '/b').value
  expect(parseConfig(added).settings.ignore).toEqual(['/a', '/b'])
  const removed = withSetting(added, 'ignore.0', undefined).value
  expect([removed.includes('// work'), parseConfig(removed).settings.ignore]).toEqual([true, ['/b']])
})
