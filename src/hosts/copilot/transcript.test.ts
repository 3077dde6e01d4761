import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createMachine } from '../../../tests/support/machine.ts'
import { jsonLines } from '../../../tests/support/transcripts.ts'
import { copilotTranscripts, finalMessage } from './transcript.ts'

const user = (content, data = {}) => ({
  type: 'user.message',
  data: { content, transformedContent: content, ...data },
})
const said = (content) => ({ type: 'assistant.message', data: { content, toolRequests: [] } })
const system = (content) => ({ type: 'system.message', data: { content } })
const called = (toolCallId, toolName, input, content, rest = {}) => [
  { type: 'tool.execution_start', data: { toolCallId, toolName, arguments: input }, ...rest },
  { type: 'tool.execution_complete', data: { toolCallId, success: true, result: { content } }, ...rest },
]

function save(records) {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const file = join(machine.root, 'events.jsonl')
  writeFileSync(file, jsonLines([{ type: 'session.start', data: { context: { cwd: '/shop' } } }, ...records]))
  return file
}
const read = (records, options?) => [...copilotTranscripts.read(save(records), options).entries]
const told = (entries) => entries.map(({ kind, text }) => text ?? kind)

test('only what a person typed is typed', () => {
  const records = [
    user('/plugin:review the cart', { transformedContent: 'A skill, with ARGUMENTS: the cart' }),
    { type: 'hook.end', data: { hookType: 'agentStop', output: { decision: 'block', reason: 'Not yet' } } },
    user('Not yet'),
    user('[off-the-wall] This turn is not finished.'),
    user('Keep going', { isAutopilotContinuation: true }),
    { ...user('A task', { source: 'agent-1' }), agentId: 'a' },
    user('On schedule', { source: 'schedule-1' }),
    user('/health must never be cached'),
  ]
  expect(told(read(records))).toEqual([
    'the cart',
    ...['sent-back', 'sent-back', 'sent-back', 'machine-prompt'],
    '/health must never be cached',
  ])
})

test('a headless run is known by the system prompt that follows its message', () => {
  const records = [
    user('By script'),
    system('You are running in non-interactive mode'),
    user('By hand'),
    system('Hello'),
  ]
  expect(told(read(records))).toEqual(['machine-prompt', 'By hand'])
  expect(told(read(records, { headless: true }))).toEqual(['By script', 'By hand'])
})

test('a command that goes on in the background ends when a read sees it end', () => {
  const records = [
    ...called(
      'a',
      'bash',
      { command: 'npm test' },
      '<command with shellId: 4 is still running after 30 seconds.>',
    ),
    ...called('b', 'bash', { command: 'ls' }, '<shellId: 5 completed with exit code 0>', { agentId: 'x' }),
    ...called('c', 'read_bash', { shellId: '4' }, '1 failed\n<shellId: 4 completed with exit code 1>'),
  ]
  expect(read(records, { steps: true }).map(({ step }) => step)).toMatchObject([
    { action: { command: 'npm test' }, outcome: 'running' },
    { action: { command: 'ls' }, outcome: 'ok', bySubagent: true },
    { action: { command: 'npm test' }, outcome: 'failed' },
  ])
})

test("the final message is the main agent's, however much follows it", () => {
  const bulk = { type: 'model.messages_snapshot', data: { text: 'x'.repeat(300_000) } }
  expect(finalMessage(save([user('Go'), said('Mine'), { ...said('Theirs'), agentId: 'a' }, bulk]))).toBe(
    'Mine',
  )
  expect(finalMessage(save([user('Go'), { type: 'session.task_complete', data: { summary: 'Done' } }]))).toBe(
    'Done',
  )
})
