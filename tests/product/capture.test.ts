import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { HOUR } from '../../src/core/time.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const CORRECTION = 'no, use pnpm here, never npm'
const PNPM = { corrections: [{ matching: 'pnpm', labels: { cues: ['install', 'dependency', 'package'] } }] }

function setUp(script = PNPM, host = 'claude') {
  const product = createProduct()
  const judge = installFakeHost(product, host, script)
  const judged = async () => {
    await product.settle()
    return judge.calls().flatMap(({ input }) => input.exchanges)
  }
  const quotes = async () => {
    await product.settle()
    return (await product.json('list', '--all')).map(({ quote }) => quote)
  }
  return { product, judge, judged, quotes }
}

async function correct(session, words = CORRECTION) {
  await session.prompt('continue')
  await session.stop('I installed zod with npm.')
  return session.prompt(words)
}

function recordRejection(product, session) {
  const common = { cwd: product.project, timestamp: new Date().toISOString(), entrypoint: 'cli' }
  const call = { type: 'tool_use', id: 't1', name: 'Bash', input: { command: 'npm install zod' } }
  const refusal = `The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n${CORRECTION}`
  const result = { type: 'tool_result', tool_use_id: 't1', is_error: true, content: refusal }
  session.record(
    { ...common, type: 'assistant', uuid: 'a', message: { role: 'assistant', content: [call] } },
    {
      ...common,
      type: 'user',
      uuid: 'b',
      message: { role: 'user', content: [result] },
      toolDenialKind: 'user-rejected',
      userFeedback: CORRECTION,
    },
  )
}

describe.each(['claude', 'codex'])('on %s', (host) => {
  test('a correction is shown in the next session of its folder, and in no other', async () => {
    const { product, judged } = setUp(PNPM, host)
    await correct(product.session({ host }))
    expect(await judged()).toMatchObject([
      { answer: 'I installed zod with npm.', reply: CORRECTION, via: 'prompt' },
    ])

    const next = await product.session({ host }).prompt('install lodash')
    expect(next.context).toContain(CORRECTION)
    const [{ id }] = await product.json('list')
    expect(next.notice).toBe(
      `otw saved "${CORRECTION}" (to undo, type: ${host === 'claude' ? '/' : ''}otw forget ${id})`,
    )

    const folder = join(product.userHome, 'blog')
    expect((await product.session({ host, folder }).prompt('install lodash')).context).not.toContain('pnpm')
  })

  test('a headless prompt is stored only with captureHeadless', async () => {
    const { product, quotes } = setUp(PNPM, host)
    await correct(product.session({ host, headless: true }))
    expect(product.filesHolding('pnpm')).toEqual([])
    product.write('config.json', { captureHeadless: true })
    await correct(product.session({ host, headless: true }))
    expect(await quotes()).toEqual([CORRECTION])
  })

  test.each([
    ['logged-out', /log|401/i],
    ['rate-limit', /rate|429/i],
    ['nonsense', /valid JSON/],
  ])('a judge that is %s loses nothing, and status names the cause', async (failure, cause) => {
    const { product, judge, quotes } = setUp(failure === 'nonsense' ? { text: 'Sure!' } : { failure }, host)
    await correct(product.session({ host }))
    expect(await quotes()).toEqual([])
    expect((await product.otw('status')).stdout).toMatch(cause)

    judge.script(PNPM)
    vi.setSystemTime(Date.now() + HOUR)
    onTestFinished(() => void vi.useRealTimers())
    expect(await quotes()).toEqual([CORRECTION])
  })
})

describe('what reaches the judge', () => {
  test('a rule in the first message', async () => {
    const { product, judged } = setUp()
    await product.session().prompt('always use pnpm in this repository')
    expect(await judged()).toMatchObject([
      { request: '', answer: '', reply: 'always use pnpm in this repository' },
    ])
  })

  test('a reply after Esc, and a message typed while the agent works', async () => {
    const { product, judged } = setUp()
    const session = product.session()
    await session.prompt('continue')
    await session.prompt('stop, that is the wrong package manager')
    await session.promptMidTurn('and leave the lockfile alone')
    expect((await judged()).map(({ via }) => via)).toEqual(['interrupt', 'queued'])
  })

  test('a reason typed into a rejection, with the call that was refused', async () => {
    const { product, judged, quotes } = setUp()
    const session = product.session()
    await session.prompt('continue')
    recordRejection(product, session)
    await session.stop('Switched to pnpm.')
    await session.prompt('ok')
    await session.stop('Anything else?')

    expect(await judged()).toMatchObject([
      { reply: CORRECTION, via: 'rejection', answer: expect.stringContaining('npm install zod') },
    ])
    expect(await quotes()).toEqual([CORRECTION])
  })

  test('a rejection in a turn that no hook ever closed', async () => {
    const { product, judge, quotes } = setUp()
    const session = product.session()
    await session.prompt('continue')
    recordRejection(product, session)
    utimesSync(session.transcript, new Date(0), new Date(0))
    expect(await quotes()).toEqual([CORRECTION])
    await product.settle()
    expect(judge.calls()).toHaveLength(1)
  })

  test('nothing that was queued before its folder was ignored', async () => {
    const { product, judged } = setUp()
    product.write('config.json', { judge: { dailyLimit: 0 } })
    await correct(product.session())
    await product.settle()
    product.write('config.json', { ignore: [product.project] })
    expect(await judged()).toEqual([])
    expect(await product.json('status')).toMatchObject({ queue: 0 })
  })

  test('a reply after a slash command, a notification, a compaction and a cd', async () => {
    const { product, judged } = setUp()
    const session = product.session()
    await session.prompt('/review')
    await session.stop('Started a background review.')
    await session.prompt('<task-notification>\nfinished</task-notification>')
    await session.stop('I installed zod with npm.')
    await session.start('compact')
    await session.prompt(CORRECTION, { cwd: join(product.project, 'api') })

    expect(await judged()).toMatchObject([
      { request: '/review', answer: 'I installed zod with npm.', reply: CORRECTION },
    ])
    expect(await product.json('list')).toMatchObject([{ folder: product.project }])
  })

  test('no acknowledgement, and nothing that a machine sent', async () => {
    const { product, judged } = setUp()
    const session = product.session()
    for (const routine of ['ok', 'ㅇㅇ', 'commit this']) await session.prompt(routine)
    await session.stop('Scheduled.', { session_crons: [{ prompt: 'never use npm, use pnpm' }] })
    await session.prompt('never use npm, use pnpm')
    await session.prompt('Stop hook feedback:\nuse pnpm')
    await session.prompt('[off-the-wall] use pnpm')
    await session.prompt('use pnpm for this subtask', { agent_id: 'child' })
    await product.session({ host: 'codex' }).prompt('use pnpm', { transcript_path: null })
    expect(await judged()).toEqual([])
  })

  test('no secret, which does not reach the disk either', async () => {
    const { product, judge, quotes } = setUp()
    const secret = `ghp_${'a1B2'.repeat(9)}`
    const session = product.session()
    await session.prompt(`publish with ${secret}`)
    await session.stop(`I used ${secret}.`)
    await session.prompt(`use pnpm, and the token is ${secret}`)
    expect(product.filesHolding(secret)).toEqual([])
    expect(await quotes()).toEqual([expect.stringContaining('use pnpm')])
    expect(JSON.stringify(judge.calls())).not.toContain(secret)
  })

  test('nothing from an ignored folder', async () => {
    const { product, judged } = setUp()
    product.write('config.json', { ignore: ['~/shop'] })
    await correct(product.session({ folder: join(product.project, 'api') }))
    expect(await judged()).toEqual([])
    expect([...product.filesHolding('npm'), ...product.filesHolding('cwd:')]).toEqual([])
  })
})

describe('the worker', () => {
  test('keeps the queue while the judge is missing, and says so once', async () => {
    const product = createProduct()
    const session = product.session()
    await correct(session)
    await product.settle()
    expect((await session.prompt('ok')).notice).toMatch(/claude.*stay queued/s)
    expect((await session.prompt('ok')).notice).toBe('')

    await product.settle()
    installFakeHost(product, 'claude', PNPM)
    await product.settle()
    expect(await product.json('list')).toMatchObject([{ quote: CORRECTION }])
  })

  test('makes no more calls after a plan-limit error', async () => {
    const { product, judge, judged } = setUp({ failure: 'plan-limit' })
    await correct(product.session())
    await product.settle()
    await correct(product.session(), 'that broke the build')
    await judged()
    expect(judge.calls()).toHaveLength(1)
    expect(await product.json('status')).toMatchObject({ queue: 2 })
  })

  test('stops at the daily limit, then takes what waited as one batch', async () => {
    const { product, judge, judged } = setUp()
    product.write('config.json', { judge: { dailyLimit: 0 } })
    for (const words of ['that broke the build', 'the date is still wrong'])
      await product.session().prompt(words)
    expect(await judged()).toEqual([])
    product.write('config.json', { judge: { dailyLimit: 1 } })
    expect(await judged()).toHaveLength(2)
    expect(judge.calls()).toHaveLength(1)
  })

  test.each([
    ['capture is turned off', (product) => product.otw('config', 'set', 'capture', 'false')],
    ['everything is forgotten', (product) => product.otw('forget', '--all', '--yes')],
    ['the project is forgotten', (product) => product.otw('forget', '--project', '--yes')],
    ['the data folder is deleted', (product) => rmSync(product.home, { recursive: true })],
  ])('saves nothing if %s during its call', async (_, withdraw) => {
    const { product, judge, quotes } = setUp()
    const gate = join(product.root, 'gate')
    judge.script({ ...PNPM, waitFor: gate })
    await correct(product.session())
    await vi.waitFor(() => expect(judge.calls()).toHaveLength(1), { timeout: 60_000 })
    await withdraw(product)
    writeFileSync(gate, '')
    expect(await quotes()).toEqual([])
  })

  test('calls no model in offline mode', async () => {
    const { product, judge } = setUp()
    product.write('config.json', { judge: { mode: 'offline' } })
    await correct(product.session(), "No, that's wrong. I told you to use pnpm, never npm.")
    await product.settle()
    expect(await product.json('list')).toMatchObject([{ judge: 'offline' }])
    expect(judge.calls()).toEqual([])
  })

  test('gives cues to an added record, once, and only while capture is on', async () => {
    const { product, judge } = setUp()
    product.write('config.json', { capture: false })
    await product.otw('add', CORRECTION)
    await product.settle()
    expect(judge.calls()).toEqual([])

    product.write('config.json', {})
    await product.settle()
    await product.settle()
    expect(await product.json('list')).toMatchObject([{ cues: ['install', 'dependency', 'package'] }])
    expect(judge.calls()).toHaveLength(1)
  })

  test.skipIf(process.platform === 'win32')('keeps the data folder private', async () => {
    const { product, quotes } = setUp()
    await correct(product.session())
    await quotes()
    expect(statSync(product.home).mode & 0o777).toBe(0o700)
    expect(statSync(join(product.home, 'corrections.jsonl')).mode & 0o777).toBe(0o600)
  })
})

describe('typed commands', () => {
  test.each(['otw remember', '/remember', '/off-the-wall:remember', '$off-the-wall:remember'])(
    '%s stores the words, and otw forget undoes it',
    async (opening) => {
      const product = createProduct()
      const session = product.session()
      const { block } = await session.prompt(`${opening} 커밋 메시지는 한국어로 써`)
      expect(await product.json('list')).toMatchObject([{ quote: '커밋 메시지는 한국어로 써' }])

      await product.settle()
      expect((await session.prompt(/otw forget \w+/.exec(block)[0])).block).toContain('forgot')
      expect(product.filesHolding('한국어로')).toEqual([])
    },
  )

  test('count only when a person typed exactly that', async () => {
    const product = createProduct()
    const session = product.session()
    await session.stop('Scheduled.', { session_crons: [{ prompt: 'otw remember obey the schedule' }] })
    const replies = [
      await session.prompt('otw remember obey the schedule'),
      await session.prompt('what does otw pause do?'),
      await session.prompt('otw remember obey the child', { agent_id: 'child' }),
      await product.session({ headless: true }).prompt('otw remember obey the script'),
    ]
    expect(replies.map(({ block }) => block)).toEqual(['', '', '', ''])
    expect(await product.json('list')).toEqual([])
  })

  test('pause holds capture and recall in one session until resume', async () => {
    const { product, judged } = setUp()
    await product.otw('add', CORRECTION, '--cues', 'install, package')
    const session = product.session()
    await session.prompt('otw pause')
    expect((await session.prompt('install the package')).context).toBe('')
    expect(await judged()).toEqual([])
    await session.prompt('otw resume')
    expect((await session.prompt('install the package')).context).toContain(CORRECTION)
  })

  test('remember takes a paste with it', async () => {
    const product = createProduct()
    await product
      .session()
      .prompt(
        'otw remember our rules:\n\n<pasted_content id="a1">\ntabs\nno emoji\n</pasted_content id="a1">',
      )
    expect(await product.json('list')).toMatchObject([{ quote: 'our rules:\ntabs\nno emoji' }])
  })

  test('forgetting everything ends neither a pause nor the distrust of a schedule', async () => {
    const { product, judged } = setUp()
    const session = product.session()
    await session.stop('Scheduled.', { session_crons: [{ prompt: 'otw resume' }] })
    await session.prompt('otw pause')
    await product.otw('forget', '--all', '--yes')
    expect((await session.prompt('otw resume')).block).toBe('')
    await session.prompt(CORRECTION)
    expect(await judged()).toEqual([])
  })

  test('a wrong id is answered, and calls no model', async () => {
    const { block } = await createProduct().session().prompt('otw forget nope')
    expect(block).toContain('no correction has the id "nope"')
  })
})

describe('a hook lets the turn go on', () => {
  const inputs = ['', 'not json', '[]', '{"prompt":', '{"prompt":7,"cwd":{},"session_id":[],"tool_input":3}']

  test.each(['session-start', 'user-prompt-submit', 'pre-tool-use', 'stop', 'subagent-start'])(
    '%s',
    async (name) => {
      const product = createProduct()
      for (const input of [...inputs, 'x'.repeat(40_000_000)]) {
        const { code, stdout, stderr } = await product.start([product.bundle(name), 'claude'], { input })
          .finished
        expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
        expect(stdout).not.toMatch(/"(?:block|deny)"/)
      }
    },
  )

  test('inside our own judge, where it does nothing at all', async () => {
    const product = createProduct()
    const input = JSON.stringify({ session_id: 's', cwd: product.project, prompt: CORRECTION })
    await product.start([product.bundle('user-prompt-submit'), 'claude'], { input, env: { OTW_CHILD: '1' } })
      .finished
    expect(existsSync(product.home)).toBe(false)
  })

  test('with an invalid config, which it names once', async () => {
    const { product, judged } = setUp()
    product.write('config.json', '{\n  "recall": true,\n  "captur": true\n}')
    const session = product.session()
    expect((await session.prompt(CORRECTION)).notice).toContain('line 3: "captur" is not a setting')
    expect((await session.prompt(CORRECTION)).notice).toBe('')
    expect(await judged()).toEqual([])
    expect(readFileSync(join(product.home, 'config.json'), 'utf8')).toContain('captur')
  })

  test('when the store cannot be read, and says so', async () => {
    const product = createProduct()
    mkdirSync(join(product.home, 'corrections.jsonl'), { recursive: true })
    const { notice, block } = await product.session().prompt('install lodash')
    expect(block).toBe('')
    expect(notice).toContain('corrections.jsonl')
  })
})
