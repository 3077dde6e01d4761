import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createMachine } from '../../../tests/support/machine.ts'
import { writeGeminiState } from '../../../tests/support/record-writers.ts'
import { jsonLines } from '../../../tests/support/transcripts.ts'
import { geminiTranscripts } from './transcript.ts'

let count = 0
const message = (type, content, rest = {}) => ({
  id: `m${++count}`,
  timestamp: new Date(count * 1000).toISOString(),
  type,
  content,
  ...rest,
})
const user = (text, rest?) => message('user', [{ text }], rest)
const result = (id, name, output) => [{ functionResponse: { id, name, response: { output } } }]
const called = (name, args, output) =>
  message('gemini', '', {
    toolCalls: [{ id: `c${count}`, name, args, result: result(`c${count}`, name, output) }],
  })

/** `typed` are the messages that the log of typed input has. */
function save(records, typed = records) {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const file = join(machine.root, 'chats', 'session-1.jsonl')
  writeGeminiState(file, '/shop', typed)
  writeFileSync(file, jsonLines([{ sessionId: 's', kind: 'main' }, ...records]))
  return file
}
const read = (file, options?) => [...geminiTranscripts.read(file, options).entries]
const told = (entries) => entries.map(({ kind, text }) => text ?? kind)

test('only what the log has is typed, and in its typed form', () => {
  const [plain, command] = [user('Fix it'), user('/review the cart')]
  const displayContent = command.content
  const records = [
    user('<session_context>This is the CLI</session_context>'),
    user('<hook_context>[off-the-wall] A briefing</hook_context>'),
    plain,
    user('A template, then the cart', { displayContent }),
    user('What another hook sent back', { displayContent }),
    user('[off-the-wall] This turn is not finished.', { displayContent }),
    user('<hook_context>A briefing</hook_context>\n\nFrom a script'),
  ]
  const file = save(records, [plain, command])
  expect(told(read(file))).toEqual(['Fix it', 'the cart', 'machine-prompt', 'sent-back', 'machine-prompt'])
  expect(told(read(file, { headless: true })).at(-1)).toBe('From a script')
})

test("a compaction's copies count once, and the last turn keeps its steps", () => {
  const call = { functionCall: { id: 'kept', name: 'run_shell_command', args: { command: 'npm test' } } }
  const file = save([
    user('Fix it'),
    called('run_shell_command', { command: 'npm test' }, 'Output: 3 passed'),
    { $set: { sessionId: 's' } },
    user('<state_snapshot>So far</state_snapshot>'),
    user('Fix it'),
    message('gemini', [{ text: 'Hm', thought: true }, call]),
    message('user', result('kept', 'run_shell_command', 'Output: 3 passed')),
    { $patch: { removeIds: [] } },
    message('gemini', 'Done.'),
  ])
  expect(told(read(file, { steps: true }))).toEqual(['Fix it', 'step', 'compaction', 'Done.'])
  expect(told(geminiTranscripts.readLastTurn(file).entries)).toEqual(['Fix it', 'step', 'Done.'])
})

test('the first prompt after a resume is no copy', () => {
  const file = save([
    { $set: { sessionId: 's' } },
    user('Go on with it'),
    { $set: { lastUpdated: '' } },
    { $patch: {} },
  ])
  expect(told(read(file))).toEqual(['Go on with it'])
})

test('the reason for rejecting a plan is typed', () => {
  const output = 'Plan rejected. User feedback: No new tables\n\nThe plan is stored at: plan.md'
  const file = save([user('Plan it'), called('exit_plan_mode', {}, output), called('read_file', {}, output)])
  expect(read(file).slice(1)).toMatchObject([{ text: 'No new tables', via: 'rejection' }])
})

test.each([
  ['<untrusted_context>\nOutput: ok\nProcess Group PGID: 1\n</untrusted_context>', 'ok'],
  ['<untrusted_context>\nOutput: no\nExit Code: 3\n</untrusted_context>', 'failed'],
  ['Command moved to background (PID: 7). Output hidden.', 'running'],
  ['Tool execution blocked: no', 'refused'],
])('a command that gives %j is %s', (output, outcome) => {
  const file = save([called('run_shell_command', { command: 'x', dir_path: 'api' }, output)])
  expect(read(file, { steps: true })).toMatchObject([
    { step: { outcome, cwd: expect.stringMatching(/shop.api$/) } },
  ])
})
