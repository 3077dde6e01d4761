import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { installFakeHost } from '../../tests/support/fake-host.ts'
import { createMachine } from '../../tests/support/machine.ts'

const BENCH = new URL('../judge.bench.ts', import.meta.url)

/** Compiled once, since `tsx` would do it again for each test. */
let program: string
beforeAll(() => {
  const { root, remove } = createMachine()
  program = join(root, 'bench.cjs')
  buildSync({
    stdin: {
      contents: `require(${JSON.stringify(fileURLToPath(BENCH))}).run(process.argv.slice(2))`,
      resolveDir: root,
    },
    define: { 'import.meta.url': JSON.stringify(BENCH.href) },
    mainFields: ['module', 'main'],
    platform: 'node',
    bundle: true,
    outfile: program,
  })
  return remove
})

const row = (reply, correction, more = {}) =>
  JSON.stringify({ request: 'build it', answer: 'Here it is.', reply, correction, ...more })

function setUp(rows) {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const file = join(machine.root, 'turns.jsonl')
  writeFileSync(file, rows.join('\n'))
  const bench = (...args) => machine.start([program, file, ...args]).finished
  return { machine, bench }
}

test('scores the offline judge in all, by language, by repository and on durable', async () => {
  const { bench } = setUp([
    row('never use npm', true, { source: 'a/shop@main#L1', durable: true }),
    row('hm', true, { source: 'a/shop@main#L2', durable: true }),
    row('여전히 안 돼', false, { source: 'b/blog' }),
    row('여전히 틀렸어', true, { source: 'b/blog' }),
    row('you broke it', true),
  ])
  const { code, stdout } = await bench()
  expect(code).toBe(0)
  expect(stdout.replace(/ +/g, ' ').split('\n')).toEqual(
    expect.arrayContaining([
      'all 5 0.75 (3/4) 0.75 (3/4)',
      'language ko 2 0.50 (1/2) 1.00 (1/1)',
      'repository a/shop 2 1.00 (1/1) 0.50 (1/2)',
      'durable 2 1.00 (1/1) 0.50 (1/2)',
    ]),
  )
})

test('scores a folder of timelines by signal and with each person left out, and prints none of their words', async () => {
  const { machine, bench } = setUp([row('fine', false)])
  const folder = join(machine.root, 'timelines')
  mkdirSync(folder)
  const timeline = [
    { id: '1', session: 's', via: 'prompt', prompt: 'you broke the zebra, says my colleague' },
    { session: 's', via: 'compact', prompt: '' },
    { id: '2', session: 's', via: 'prompt', prompt: 'you broke the zebra', verdict: { durable: false } },
    { id: '3', session: 't', via: 'prompt', prompt: 'always use zebra', verdict: { durable: true } },
  ]
  for (const person of ['a', 'b', 'c', 'd']) {
    writeFileSync(join(folder, `${person}.jsonl`), timeline.map((each) => JSON.stringify(each)).join('\n'))
  }
  const { stdout } = await bench(folder)
  expect(stdout).toMatch(/4 timelines, offline judge\n.*\nall +12 +1\.00 \(8\/8\) +1\.00 \(8\/8\)/)
  expect(stdout).toMatch(/plain rule, of all messages +12 +1\.00 \(4\/4\)/)
  expect(stdout).toMatch(/blames the agent +\d+ +1\.00 \(4\/4\) +4/)
  expect(stdout).toMatch(/each in turn, pooled +12 +1\.00/)
  expect(stdout).not.toContain('zebra')
})

test.each(['claude', 'codex'])('asks %s in masked batches, plan first, and keeps nothing', async (host) => {
  const { machine, bench } = setUp([
    ...Array(24).fill(row('fine', false)),
    row('zebra password=hunter2', true),
  ])
  const fake = installFakeHost(machine, host, { corrections: [{ matching: 'zebra' }] })
  const { stdout } = await bench('--judge', host)
  expect(stdout).toMatch(/Sending 25 exchanges.* in 2 calls.*\nCall 1 of 2/)
  expect(stdout).toMatch(/all +25 +1\.00 \(1\/1\) +1\.00 \(1\/1\)/)
  expect(fake.calls()).toHaveLength(2)
  expect(JSON.stringify(fake.calls())).not.toContain('hunter2')
  expect(readdirSync(machine.userHome)).not.toContain('.otw')
  expect(readdirSync(machine.env.TMPDIR).filter((name) => name.startsWith('otw'))).toEqual([])
})

test('a failed judge gives its cause and no score', async () => {
  const { machine, bench } = setUp([row('fine', false)])
  installFakeHost(machine, 'claude', { failure: 'logged-out' })
  const { code, stdout, stderr } = await bench('--judge', 'claude')
  expect(code).toBe(1)
  expect(stderr).toMatch(/call 1 of 1 failed: .*log/i)
  expect(stdout).not.toContain('precision')
})

test.each([
  [[], [], 1, 'has no rows'],
  [[row('ok', false), '{"reply":'], [], 1, 'line 2: not valid JSON'],
  [['{"reply":"ok"}'], [], 1, 'line 1: "correction" is missing'],
  [['{"prompt":"ok"}'], [], 1, 'line 1: "session" is missing'],
  [['{"prompt":"ok","session":"s"}'], [], 1, 'has no typed messages'],
  [[row('ok', 'yes')], [], 1, 'line 1: "correction" must be true or false'],
  [[row('ok', false)], ['--judge', 'gpt'], 2, '--judge takes offline, claude, codex'],
  [[row('ok', false)], ['--fast'], 2, 'There is no option "fast"'],
])('bad input %# gets one line that names the cause', async (rows, args, exitCode, message) => {
  const { code, stderr } = await setUp(rows).bench(...args)
  expect(code).toBe(exitCode)
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)])
})
