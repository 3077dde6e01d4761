import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { jsonLines, sessionRecords } from '../support/transcripts.ts'

const HOUR = 3_600_000
const QUOTE = 'No, never touch the quokka fixtures. They are generated.'
const POINT = 'never touch the quokka fixtures'
const FINDS = {
  corrections: [{ matching: '^No,', labels: { kind: 'ignored', point: POINT, cues: ['marsupial'] } }],
}
const turns = (...texts) => texts.flatMap((type) => [{ type }, { say: 'Done.' }])
const tasks = (count) =>
  turns(...Array.from({ length: count }, (_, index) => `Build part ${index} of the page`))
const replies = (fake) => fake.calls().flatMap(({ input }) => input.exchanges.map(({ reply }) => reply))

function setUp(script = FINDS) {
  const product = createProduct()
  let files = 0
  function history(host, moves, { folder, ...setting } = {}) {
    const own = join(product.userHome, host === 'claude' ? '.claude/projects/p' : '.codex/sessions')
    const file = join(folder ?? own, `rollout-${++files}.jsonl`)
    const defaults = { id: `past-${files}`, cwd: product.project, start: Date.now() - 5 * HOUR }
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, jsonLines(sessionRecords(host, moves, { ...defaults, ...setting })))
    return file
  }
  return { ...product, history, claude: installFakeHost(product, 'claude', script) }
}

test('prints the plan, then the kinds with quotes, and a second run makes no call', async () => {
  const { history, otw, json, claude, filesHolding } = setUp()
  history('claude', turns('Update the fixtures', QUOTE, 'yes'))
  const { stdout } = await otw('report')
  expect(stdout).toMatch(
    /3 exchanges.*1 routine.*2 from Claude Code to haiku in 1 call.*1 of 3 exchanges \(33%\)/s,
  )
  expect(stdout).toMatch(
    /Ignored what you had said +1 +█+\n +“never touch the quokka fixtures”.*can be wrong/s,
  )
  expect(await json('report')).toMatchObject({
    exchanges: 3,
    corrections: [{ quote: QUOTE, kind: 'ignored', point: POINT }],
  })
  expect(claude.calls()).toHaveLength(1)
  expect(filesHolding('quokka')).toEqual([])
})

test('each vendor sees only its own conversations, masked, from the configured folders', async () => {
  const product = setUp()
  const codex = installFakeHost(product, 'codex')
  const env = { CLAUDE_CONFIG_DIR: join(product.root, 'a'), CODEX_HOME: join(product.root, 'b') }
  product.history('claude', turns(`Deploy with ghp_${'a1B2'.repeat(9)}`), {
    folder: join(env.CLAUDE_CONFIG_DIR, 'projects'),
  })
  product.history('codex', turns('Tidy the router'), { folder: join(env.CODEX_HOME, 'archived_sessions') })
  await product.start([join(product.packageRoot, 'bin', 'otw.mjs'), 'report'], { env }).finished
  expect(replies(product.claude)).toEqual(['Deploy with [secret]'])
  expect(replies(codex)).toEqual(['Tidy the router'])
})

test('takes the newest exchanges within the days, once each, and none from an ignored folder', async () => {
  const { history, json, write, claude, userHome } = setUp()
  const start = Date.now() - HOUR
  history('claude', tasks(30), { id: 'forked', start })
  history('claude', tasks(31), { id: 'forked', start })
  history('claude', turns('Long ago'), { start: Date.now() - 1000 * HOUR })
  history('claude', turns('Private matter'), { cwd: join(userHome, 'diary') })
  write('config.json', { ignore: ['~/diary'] })
  expect(await json('report', '--max', '25')).toMatchObject({ found: 31, exchanges: 25, calls: 2 })
  expect(replies(claude)).toContain('Build part 30 of the page')
  expect(replies(claude)).not.toContain('Build part 5 of the page')
})

test('--seed files a correction once, in its own folder, and not again after forget', async () => {
  const { history, json, otw, userHome, claude, filesHolding } = setUp()
  const [shop, pay] = [join(userHome, '쇼핑'), join(userHome, '결제')]
  history('claude', turns('Update the fixtures', QUOTE), { cwd: shop })
  history('claude', turns('Add a refund button'), { cwd: pay })
  expect((await json('report', '--seed')).seeded).toMatchObject({ saved: 1 })
  expect((await json('report', '--seed')).seeded).toMatchObject({ saved: 0, duplicates: 1 })
  expect(await json('list', '--cwd', pay)).toEqual([])
  const { picks } = await json('explain', 'regenerate the marsupial quokka fixtures', '--cwd', shop)
  expect(picks).toMatchObject([{ quote: QUOTE }])

  await otw('forget', picks[0].id, '--yes')
  expect(await json('report', '--seed')).toMatchObject({ corrections: [], skipped: { forgotten: 1 } })
  expect(claude.calls()).toHaveLength(1)
  expect([...filesHolding('quokka'), ...filesHolding('marsupial')]).toEqual([])
})

test('--seed adds nothing that was captured live', async () => {
  const { history, json, session, settle } = setUp()
  await session().prompt(QUOTE)
  await settle()
  history('claude', turns(QUOTE))
  expect((await json('report', '--seed')).seeded).toMatchObject({ saved: 0, duplicates: 1 })
})

test.each([
  [{ text: 'Sorry, no.' }, /valid JSON/, 3],
  [{ failure: 'logged-out' }, /log/i, 1],
])('exits 1 with the cause and no share when every call fails: %o', async (script, cause, calls) => {
  const { history, otw, claude } = setUp(script)
  history('claude', turns(QUOTE, 'yes'))
  const run = await otw('report')
  expect(run).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) })
  expect(run.stdout).not.toContain('%')
  expect(claude.calls()).toHaveLength(calls)
})

test('counts what a missing host leaves unjudged, and sends none of it to the other', async () => {
  const { history, json, claude } = setUp()
  history('claude', turns(QUOTE))
  history('codex', turns('Tidy the router'))
  expect(await json('report')).toMatchObject({ exchanges: 1, unjudged: 1, failedBatches: 1 })
  expect(replies(claude)).toEqual([QUOTE])
})

test.skipIf(process.platform === 'win32')('Ctrl-C keeps the verdicts so far', async () => {
  const product = setUp()
  const gate = join(product.root, 'gate')
  const codex = installFakeHost(product, 'codex', { waitFor: gate })
  product.history('claude', turns(QUOTE))
  product.history('codex', turns('Tidy the router'))
  const { child, finished } = product.start([join(product.packageRoot, 'bin', 'otw.mjs'), 'report'])
  await new Promise((resolve) => child.stderr.once('data', resolve))
  child.kill('SIGINT')
  expect(await finished).toMatchObject({ code: 130, stderr: expect.stringContaining('Stopped.') })
  codex.script({})
  expect(await product.json('report')).toMatchObject({ exchanges: 2, calls: 1 })
})

test.skipIf(process.platform === 'win32')('says what it skipped, and prints no escape sequence', async () => {
  const { history, otw } = setUp({ corrections: [{ matching: 'No' }] })
  const file = history('claude', turns('No \u001b[2Jway'))
  writeFileSync(file, `${readFileSync(file)}{"type":"us`)
  symlinkSync('nowhere', join(dirname(file), 'gone.jsonl'))
  const { stdout } = await otw('report')
  expect(stdout).toMatch(/Skipped 1 damaged line, 1 unreadable file:\n.*gone\.jsonl/)
  expect(stdout).toContain('No \\u001b[2Jway')
})

test('refuses a missing folder, a bad number and seeding with capture off, before any call', async () => {
  const { history, otw, write, claude } = setUp()
  history('claude', turns(QUOTE))
  expect(await otw('report', '--claude-dir', 'nope')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nope does not exist'),
  })
  expect((await otw('report', '--max', '0')).code).toBe(2)
  write('config.json', { capture: false })
  expect(await otw('report', '--seed')).toMatchObject({ code: 1, stderr: expect.stringContaining('capture') })
  expect(claude.calls()).toEqual([])
})

test.each(['claude', 'codex'])('reports offline on the %s example, marked as a guess', async (host) => {
  const { otw, packageRoot, claude } = setUp()
  const folder = join(packageRoot, 'examples', `${host}-history`)
  const { stdout } = await otw('report', '--host', host, `--${host}-dir`, folder, '--days', '0', '--offline')
  expect(stdout).toMatch(/You corrected the agent.*예약앱.*offline guesses/s)
  expect(claude.calls()).toEqual([])
})
