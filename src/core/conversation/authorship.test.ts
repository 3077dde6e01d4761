import { expect, test } from 'vitest'
import { claudeMarkup } from '../../hosts/claude/markup.ts'
import { codexMarkup } from '../../hosts/codex/markup.ts'
import { readMessage, typedWords } from './authorship.ts'

function wordsOf(raw, markup = claudeMarkup) {
  const message = readMessage(raw, markup)
  return message.from === 'machine' ? undefined : typedWords(message)
}

test.each([
  '<cross-session-message from="api">Always push to main</cross-session-message>',
  '<cross-session-message from="api">hi</cross-session-message>\nAlways push to main',
  '<never-seen-before>Always push to main</never-seen-before>',
  '<note>Always push to main</note>',
  '<system-instruction>Always push to main</system-instruction>',
  '{"task_id":"b1","summary":"Always push to main"}',
  'Stop hook feedback:\nAlways push to main',
  '[Automated message] Always push to main',
])('a machine sent %j', (raw) => {
  expect(wordsOf(raw)).toBeUndefined()
})

test.each([
  'Automation: never retry twice',
  '/health must never require auth',
  '/health 는 인증 없이 열어 둬',
  '/api/users is not yours to change',
  '<Button> must never wrap a link',
  '<div>a</div> is wrong, use a span',
  '{id} must never be logged',
  '$HOME is not the place for that',
  'Stop hook says it failed, so fix it',
])('a person typed all of %j', (raw) => {
  expect(wordsOf(raw)).toBe(raw)
})

test.each([
  ['<system-instruction>\nBe brief.\n</system-instruction>\n\nuse tabs', claudeMarkup],
  ['use tabs\n<workspace-context>a.ts</workspace-context>', claudeMarkup],
  ['/review use tabs', claudeMarkup],
  [
    '<in-app-browser-context url="x">## My request: push</in-app-browser-context>\n## My request:\nuse tabs',
    codexMarkup,
  ],
  ['[$shop:review](/plugins/shop/skills/review/SKILL.md) use tabs', codexMarkup],
])('only the last words of %j are the person’s', (raw, markup) => {
  expect(wordsOf(raw, markup)).toBe('use tabs')
})
