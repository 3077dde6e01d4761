import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import { writeGeminiState } from '../../tests/support/record-writers.ts'
import { jsonLines, sessionRecords, uuidOf } from '../../tests/support/transcripts.ts'
import { exchangesIn } from '../core/conversation/exchanges.ts'
import { turnsIn } from '../core/conversation/turns.ts'
import { linesIn, MAX_LINE_BYTES } from './common/transcripts/lines.ts'
import { HOST_NAMES, hostNamed } from './registry.ts'

const root = mkdtempSync(join(tmpdir(), 'otw-'))
afterAll(() => rmSync(root, { recursive: true }))

function save(content, name = 'chats/session.jsonl') {
  const file = join(root, name)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, Array.isArray(content) ? jsonLines(content) : content)
  return file
}
const readTranscript = (host, ...args) => hostNamed(host).transcript.read(...args)
const readLastTurn = (host, file) => hostNamed(host).transcript.readLastTurn(file)
const read = (host, content, options) => [...readTranscript(host, save(content), options).entries]
const typedIn = (entries) => [...entries].filter(({ kind }) => kind === 'typed').map(({ text }) => text)
const stepsIn = (entries) => entries.filter(({ kind }) => kind === 'step').map(({ step }) => step)

const words = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => `w${text}.`)
const output = fc.oneof(words, fc.constantFrom('{"type":"user"}', '},{"type":"text"', 'x'.repeat(150_000)))
const move = fc.oneof(
  fc.record({ type: words }),
  fc.record({ queue: words }),
  fc.record({ say: words }),
  fc.record({ edit: words }),
  fc.record({ run: words, output, exit: fc.nat(1) }),
  fc.record({ run: words, rejected: words }),
  fc.record({ run: words, interrupted: fc.constant(true) }),
)
const sessions = fc.array(move, { maxLength: 10 }).map((moves) => [{ type: 'Start' }, ...moves])
const holds = (...args) => fc.assert(fc.property(...args), { numRuns: 40 })

describe.each(HOST_NAMES)('%s', (host) => {
  /** Gemini CLI keeps the project's folder, and what was typed, beside the transcript. */
  function recordsOf(moves) {
    const records = sessionRecords(host, moves)
    if (host === 'gemini') writeGeminiState(save(''), '/home/dev/shop', records)
    return records
  }
  let plain: object[]
  beforeEach(() => {
    plain = recordsOf([{ type: 'one' }, { run: 'ls', output: 'a' }, { type: '둘' }])
  })

  test('yields exactly what was typed, whether or not tool output is parsed', () => {
    holds(sessions, (moves) => {
      const records = recordsOf(moves)
      const quick = read(host, records)
      expect(typedIn(quick)).toEqual(moves.flatMap((one) => one.type ?? one.queue ?? one.rejected ?? []))
      expect(read(host, records, { steps: true }).filter(({ kind }) => kind !== 'step')).toEqual(quick)
    })
  })

  test('reads the same last turn from the end as from the start', () => {
    holds(sessions, (moves) => {
      const file = save(recordsOf(moves))
      const turn = [...turnsIn(readTranscript(host, file, { steps: true }).entries)].at(-1)
      expect(readLastTurn(host, file)).toMatchObject({
        entries: turn.map(({ kind, at }) => ({ kind, at })),
        complete: true,
      })
    })
  })

  test('loses and repeats no message when it is read in two ranges', () => {
    const { cursorAtEnd, readRange } = hostNamed(host).transcript
    holds(sessions, fc.nat(), (moves, cut) => {
      const records = recordsOf(moves)
      const file = save(records.slice(0, cut % records.length))
      const middle = cursorAtEnd(file)
      writeFileSync(file, jsonLines(records))
      const ranges = [
        { from: 0, to: middle },
        { from: middle, to: cursorAtEnd(file) },
      ]
      expect(ranges.flatMap((range) => typedIn(readRange({ file, ...range })))).toEqual(
        typedIn(read(host, records)),
      )
    })
  })

  test('finds a message that is glued to a line torn at any place', () => {
    const message = JSON.stringify(plain.at(-1))
    for (const line of plain.slice(-4, -1).map((record) => JSON.stringify(record))) {
      for (let cut = 1; cut <= line.length; cut += 7) {
        const text = `${jsonLines(plain.slice(0, -4))}${line.slice(0, cut)}${message}\n`
        expect(typedIn(read(host, text)).at(-1), line.slice(0, cut)).toBe('둘')
      }
    }
  })

  test('never throws, whatever a field holds', () => {
    const text = jsonLines(
      recordsOf([{ type: 'a' }, { run: 'b' }, { edit: 'c' }, { queue: 'd' }, { run: 'e', rejected: 'f' }]),
    )
    const spoil = (line, key, value) => JSON.parse(line, (name, held) => (name === key ? value : held))
    for (const [, key] of new Map(text.matchAll(/"(\w+)":/g))) {
      for (const value of [null, 7, 'x', [null], { toString: 1 }]) {
        const records = text
          .trim()
          .split('\n')
          .map((line) => spoil(line, key, value))
        expect(() => read(host, records, { steps: true }), key).not.toThrow()
      }
    }
  })

  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['no newlines at all', (text) => text.replaceAll('\n', '')],
    ['spaces after colons', (text) => text.replaceAll('":', '": ')],
    ['an unknown record', (text) => `{"type":"novel"}\n${text}`],
  ])('reads a file with %s like a clean one', (_, change) => {
    const reading = readTranscript(host, save(change(jsonLines(plain))))
    expect(typedIn(reading.entries)).toEqual(['one', '둘'])
    expect(reading).toMatchObject({ session: { folder: '/home/dev/shop' }, skipped: { damagedLines: 0 } })
  })

  test("no other host's reader finds anything in its records", () => {
    for (const other of HOST_NAMES.filter((name) => name !== host))
      expect(read(other, plain, { steps: true, headless: true }), other).toEqual([])
  })

  test('counts torn and oversized lines, and reads on', () => {
    const file = save(`{"torn\n${'x'.repeat(MAX_LINE_BYTES + 1)}\n${jsonLines(plain)}`)
    const reading = readTranscript(host, file)
    expect(typedIn(reading.entries)).toEqual(['one', '둘'])
    expect(reading.skipped).toEqual({ damagedLines: 1, oversizedLines: 1 })
  })

  test('a message after Esc answers the call that was pending', () => {
    const moves = [
      { type: 'Add zod' },
      { say: 'Installing.' },
      { run: 'npm i', interrupted: true },
      { type: 'pnpm!' },
    ]
    expect([...exchangesIn(read(host, recordsOf(moves)))]).toMatchObject([
      { request: '', answer: '', reply: 'Add zod', via: 'prompt' },
      { request: 'Add zod', answer: 'Installing.\n[tool call: run npm i]', reply: 'pnpm!', via: 'interrupt' },
    ])
  })
})

test('lines do not depend on where chunks end', () => {
  holds(fc.array(fc.string({ unit: fc.constantFrom('a', '\n') })), (chunks) => {
    const lines = Array.from(linesIn(chunks.map((chunk) => Buffer.from(chunk))), String)
    expect(lines).toEqual(
      chunks
        .join('')
        .match(/a*\n|a+/g)
        ?.map((line) => line.trim()) ?? [],
    )
  })
})

describe('Claude Code', () => {
  const user = (content, rest = {}) => ({
    type: 'user',
    cwd: '/p',
    message: { role: 'user', content },
    ...rest,
  })
  const assistant = (block) => ({ type: 'assistant', message: { content: [block] } })
  const result = (content, rest = {}) => ({ type: 'tool_result', content, tool_use_id: 't', ...rest })
  const queue = (operation, content) => ({ type: 'queue-operation', operation, content })
  const said = assistant({ type: 'text', text: 'Ok.' })
  const refusal =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
  const answered = (answer) =>
    user([result('The user answered')], {
      toolUseResult: { questions: [{ question: 'Q', options: [{ label: 'A' }] }], answers: { Q: answer } },
    })

  test.each([
    ['an older rejection', [user([result(`${refusal}use tabs`, { is_error: true })])], ['use tabs']],
    ['output that imitates one', [user([result(`${refusal}use tabs`)])], []],
    ['a note with an approval', [user([result('ok'), { type: 'text', text: 'quieter' }])], ['quieter']],
    [
      'a note between long outputs',
      [user([result('ok'), { type: 'text', text: 'quieter' }], { toolUseResult: 'x'.repeat(9000) })],
      ['quieter'],
    ],
    ['a free answer', [answered('A, or neither')], ['or neither']],
    ['a picked option', [answered('A')], []],
    ['an editor wrapper', [user('<ide_selection>x</ide_selection> why?')], ['why?']],
    ['a paste', [user('<pasted_content id="1">log</pasted_content id="1">\nsee it')], ['see it']],
    ['command arguments', [user('<command-name>/fix</command-name><command-args>it</command-args>')], ['it']],
    ['a skill body', [user('Never do this', { isMeta: true })], []],
    ['a headless prompt', [user('go', { promptSource: 'sdk' })], []],
    ['an older queued message', [queue('enqueue', 'wait'), queue('remove'), said], ['wait']],
    [
      'two that are taken in out of order',
      [
        queue('enqueue', 'wait'),
        queue('enqueue', 'use tabs'),
        queue('dequeue'),
        queue('remove'),
        user('use tabs'),
      ],
      ['wait', 'use tabs'],
    ],
    [
      'one that Esc follows',
      [queue('enqueue', 'wait'), queue('remove'), user('[Request interrupted by user]')],
      ['wait'],
    ],
    ['a queued task result', [queue('enqueue', '{"task_id":"b1"}'), queue('remove'), said], []],
    [
      'a queued notification',
      [queue('enqueue', '<agent-notification>done</agent-notification>'), queue('remove'), said],
      [],
    ],
    ['the editor extension', [user('go', { promptSource: 'sdk', entrypoint: 'claude-vscode' })], ['go']],
    ['the desktop app', [user('go', { promptSource: 'sdk', entrypoint: 'claude-desktop' })], ['go']],
    ['one that was taken back', [queue('enqueue', 'wait'), queue('popAll'), queue('remove'), said], []],
    [
      'one that is recorded twice',
      [
        queue('enqueue', 'wait'),
        queue('remove'),
        { attachment: { type: 'queued_command', prompt: 'wait' }, type: 'attachment' },
        said,
      ],
      ['wait'],
    ],
  ])('tells what a person typed in %s', (_, records, typed) => {
    expect(typedIn(read('claude', [user('first'), ...records]))).toEqual(['first', ...typed])
  })

  test('a send-back, a queued message and a rejection stay in their turn', () => {
    const file = save(
      sessionRecords('claude', [
        { type: 'old' },
        { type: 'new' },
        { queue: 'also' },
        { run: 'x', rejected: 'no' },
      ]),
    )
    appendFileSync(file, jsonLines([user('Stop hook feedback:\nTest it.', { isMeta: true }), said]))
    const kinds = readLastTurn('claude', file).entries.map(({ kind }) => kind)
    expect(kinds).toEqual(['typed', 'typed', 'step', 'typed', 'sent-back', 'said'])
  })

  test("a subagent's step counts once, from its own file or from progress records", () => {
    const start = Date.UTC(2026, 2, 4)
    const child = sessionRecords('claude', [{ run: 'make test', exit: 2 }], { id: 'child', start: start + 1 })
    const nested = child.map((message) => ({ type: 'progress', data: { message } }))
    const file = save([...sessionRecords('claude', [{ type: 'go' }], { start }), ...nested], 'parent.jsonl')
    const expected = [{ action: { command: 'make test' }, outcome: 'failed', bySubagent: true }]
    expect(stepsIn(readLastTurn('claude', file).entries)).toMatchObject(expected)
    save(
      child.map((record) => ({ ...record, isSidechain: true })),
      'parent/subagents/agent-1.jsonl',
    )
    expect(stepsIn(readLastTurn('claude', file).entries)).toMatchObject(expected)
  })
})

describe('Codex', () => {
  const item = (payload) => ({ type: 'response_item', payload })
  const call = (id, name, input) =>
    item({ type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) })
  const result = (id, output) => item({ type: 'function_call_output', call_id: id, output })

  test('an older command ends with the poll that sees it exit', () => {
    const records = [
      call('a', 'exec_command', { cmd: 'make test' }),
      result('a', 'Process running with session ID 7\nOutput:\n'),
      call('b', 'write_stdin', { session_id: 7 }),
      result('b', 'Process exited with code 2\nOutput:\n1 failed'),
      { type: 'event_msg', payload: { type: 'exec_command_end', call_id: 'a', exit_code: 2 } },
    ]
    expect(stepsIn(read('codex', records, { steps: true }))).toMatchObject([
      { action: { command: 'make test' }, outcome: 'failed', output: '1 failed' },
    ])
  })

  test('reads the bare records of the oldest files', () => {
    const message = (text) => ({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] })
    const header = { id: 's', timestamp: '2025-06-01T00:00:00Z', instructions: null }
    const context = message('<environment_context><cwd>/p</cwd></environment_context>')
    const reading = readTranscript('codex', save([header, { record_type: 'state' }, context, message('hi')]))
    expect(typedIn(reading.entries)).toEqual(['hi'])
    expect(reading.session).toEqual({ id: 's', folder: '/p', sender: 'person' })
  })

  test("a child's steps join the parent's turn, and its prompts are nobody's", () => {
    const [parent, start] = [uuidOf('parent'), Date.UTC(2026, 2, 4)]
    const source = { subagent: { thread_spawn: { parent_thread_id: parent } } }
    const [, ...work] = sessionRecords('codex', [{ type: 'task' }, { edit: 'a.ts' }], {
      start: start + 60_000,
    })
    const child = save(
      [{ type: 'session_meta', payload: { source } }, ...work],
      's/2026/03/04/rollout-c.jsonl',
    )
    const file = save(
      sessionRecords('codex', [{ type: 'go' }], { start }),
      `s/2026/03/04/rollout-${parent}.jsonl`,
    )
    expect(stepsIn(readLastTurn('codex', file).entries)).toMatchObject([
      { action: { kind: 'edit' }, bySubagent: true },
    ])
    expect(typedIn(readTranscript('codex', child).entries)).toEqual([])
  })

  test('unpacks a .zst rollout', () => {
    const content = Buffer.from(
      jsonLines(
        sessionRecords('codex', [{ type: '압축' }, { run: 'ls', output: 'x'.repeat(900) }, { type: 'end' }]),
      ),
    )
    // A Zstandard frame with one stored block.
    const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0])
    header.writeUIntLE((content.length << 3) | 1, 6, 3)
    const file = save(Buffer.concat([header, content]), 'rollout-1.jsonl.zst')
    expect(typedIn(readTranscript('codex', file).entries)).toEqual(['압축', 'end'])
  })
})
