import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../../tests/support/test-app.ts'
import { workdirOfPendingCall } from './workdir.ts'

const COMMAND = `ls "it's"`
const CMD = JSON.stringify(COMMAND)
const turn = { type: 'turn_context', payload: { cwd: '/shop' } }
const script = (input, id = '1') => ({
  payload: { type: 'custom_tool_call', name: 'exec', call_id: id, input },
})
const call = (fields, id = '1') => script(`text(await tools.exec_command({${fields}}))`, id)
const output = { payload: { type: 'custom_tool_call_output', call_id: '1' } }

test.each([
  ['no workdir', [call(`cmd:${CMD}`)], '/told'],
  ['an absolute one', [call(`"cmd": ${CMD}, "workdir": "/api", "yield_time_ms": 10`)], '/api'],
  ['other quotes', [call(`\n cmd: 'ls "it\\'s"',\n workdir: \`/api\`,\n`)], '/api'],
  ['a relative one', [turn, call(`cmd:${CMD},workdir:"api"`)], '/shop/api'],
  ['a relative one, far into a turn', [call(`cmd:${CMD},workdir:"api"`)], undefined],
  ['beside another command', [call('cmd:"pwd",workdir:"/a"', '2'), call(`cmd:${CMD},workdir:"/b"`)], '/b'],
  ['the same command in two folders', [call(`cmd:${CMD}`, '2'), call(`cmd:${CMD},workdir:"/b"`)], undefined],
  ['a call that has ended', [call(`cmd:${CMD},workdir:"/b"`), output], undefined],
  ['a computed folder', [call(`cmd:${CMD},workdir:folder`)], undefined],
  ['a joined folder', [call(`cmd:${CMD},workdir:"/a" + b`)], undefined],
  ['spread options', [call(`cmd:${CMD},...options`)], undefined],
  ['beside a computed command', [call('cmd,workdir:"/a"', '2'), call(`cmd:${CMD}`)], undefined],
  ['nothing pending', [turn], undefined],
])('%s', (_, records, expected) => {
  const file = join(createTestApp().machine.root, 'rollout.jsonl')
  writeFileSync(file, `torn"}\n${records.map((record) => JSON.stringify(record)).join('\n')}\n`)
  expect(workdirOfPendingCall(file, COMMAND, '/told')).toBe(expected)
})

test('a transcript that is not there tells nothing', () => {
  expect(workdirOfPendingCall(join(createTestApp().machine.root, 'none'), COMMAND, '/told')).toBeUndefined()
})
