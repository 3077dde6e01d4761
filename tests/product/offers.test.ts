import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openApp } from '../../src/app/app.ts'
import { latestOffer } from '../../src/app/improve/latest-offer.ts'
import { requireProject } from '../../src/app/projects.ts'
import { findCommand } from '../../src/process/find-command.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'
import { jsonLines } from '../support/transcripts.ts'

const LOGGER = 'No, use the logger, never console.log'
const LOGGER_AGAIN = 'I said no console.log'
const PNPM = 'No, always use pnpm, never npm'
const CHECKOUT = 'Always run pnpm test checkout before you say done'
const BUN = 'We moved to bun. Stop using pnpm'

const codeIn = (text) => /(?:otw apply|--apply) (\w+)/.exec(text)?.[1]

/** `config` may switch the judge off. Otherwise it takes every message for a durable correction. */
function setUp(config = {}) {
  const product = createProduct()
  product.write('config.json', config)
  const judge = installFakeHost(product, 'claude')
  const inProject = (name) => join(product.project, name)

  /** Types a correction after an answer, and returns all that the user is told once the worker is done. */
  async function say(words, { labels = {}, session = product.session(), text } = {}) {
    judge.script({ corrections: [{ matching: '', labels: { cues: [], ...labels } }], text })
    await session.start()
    await session.prompt('go ahead')
    await session.stop('I went ahead with it.')
    await session.prompt(words)
    await product.settle()
    const notices = [await session.stop('I see.'), await session.stop('I see.')]
    return notices.map(({ notice }) => notice).join('\n')
  }

  return {
    ...product,
    judge,
    say,
    idOf: async (words) => (await product.json('list', words))[0].id,
    overview: () => product.json('improve', '--list'),
    apply: async (code) => (await product.session().prompt(`otw apply ${code}`)).block,
    run: async (command) => (await product.session().tool('Bash', { command })).block,
    edit: async (name, content) =>
      (await product.session().tool('Write', { file_path: inProject(name), content })).block,
    latest: () =>
      latestOffer(
        openApp(product.env, '', () => {}),
        requireProject(product.project),
      ),
    file(name, text) {
      mkdirSync(dirname(inProject(name)), { recursive: true })
      writeFileSync(inProject(name), text)
    },
    editsAndStops(session = product.session()) {
      const turn = { request: 'Fix it', tools: [{ path: inProject('cart.ts') }] }
      session.record(...recordsOfTurn('claude', product.project, turn))
      return session.stop('Done.')
    },
  }
}

/** "Deny npm, point to pnpm" and "require pnpm test checkout" are in force. */
async function onPnpm(config) {
  const product = setUp(config)
  for (const words of [PNPM, CHECKOUT]) await product.say(words)
  const { applied } = await product.json('improve', '--offline', '--yes')
  expect(applied).toHaveLength(2)
  const [check, rule] = applied
  return { ...product, rule, check, reversing: { relates: { id: await product.idOf(PNPM), as: 'reverses' } } }
}

async function withUnshownOffer() {
  const product = setUp()
  await product.say(LOGGER)
  const session = product.session()
  await session.start()
  await session.prompt(LOGGER_AGAIN)
  await product.settle()
  return product
}

describe('an earned rule', () => {
  test('is offered with its back-test at the repeat, and holds only after a yes', async () => {
    const { say, file, edit, apply, latest, judge, project, userHome, overview } = setUp()
    file('src/a.ts', 'console.log(1)\nconsole.log(2)\n')
    file('src/b.ts', Buffer.from('\ufeffconsole.log(3)\r\n', 'utf16le'))
    for (const name of ['README.md', 'node_modules/x/index.js', 'dist/a.js']) file(name, 'console.log(4)')
    const tools = ['console.log(5)', 'log(6)'].map((after) => ({ path: 'src/a.ts', before: 'a', after }))
    const timestamp = new Date().toISOString()
    const rows = recordsOfTurn('claude', project, { request: 'Log it', tools })
    mkdirSync(join(userHome, '.claude/projects/p'), { recursive: true })
    writeFileSync(
      join(userHome, '.claude/projects/p/a.jsonl'),
      jsonLines(rows.map((row) => ({ ...row, timestamp }))),
    )

    expect(await say(LOGGER)).not.toContain('otw apply')
    const notice = await say(LOGGER_AGAIN)
    expect(notice).toContain('deny adding "console.log", except *.md, and point to logger.')
    expect(notice).toContain('fired 1 time in the last 30 days. Already in 3 places in 2 files')
    expect(judge.calls()).toHaveLength(2)
    expect(await edit('src/c.ts', 'console.log(1)')).not.toContain('Denied')

    expect(latest()).toBe(codeIn(notice))
    expect(await apply(codeIn(notice))).toContain('Now in force')
    expect(latest()).toBeUndefined()
    const denial = await edit('src/c.ts', 'console.log(1)')
    for (const text of [LOGGER, LOGGER_AGAIN, 'Use `logger` instead.']) expect(denial).toContain(text)
    expect(await edit('NOTES.md', 'Never use console.log')).not.toContain('Denied')
    expect(await overview()).toMatchObject({ open: [], proposals: [] })
    expect(await say('Never use console.log here')).not.toContain('otw apply')
  })

  test.skipIf(process.platform === 'win32')('counts no file that git ignores', async () => {
    const { say, file, project, bin, env } = setUp()
    symlinkSync(findCommand('git', process.env), join(bin, 'git'))
    execFileSync('git', ['init', '-q'], { cwd: project, env })
    file('.gitignore', 'scratch/\nlocal.ts\n')
    for (const name of ['src/a.ts', 'scratch/a.ts', 'local.ts']) file(name, 'console.log(1)')
    await say(LOGGER)
    expect(await say(LOGGER_AGAIN)).toContain('Already in 1 place in 1 file')
  })

  test('is not offered for words that the agent had not seen, or that were for one task', async () => {
    const unseen = setUp({ recall: false })
    for (const words of [LOGGER, LOGGER_AGAIN]) expect(await unseen.say(words)).not.toContain('otw apply')
    const once = setUp()
    const how = { session: once.session(), labels: { durable: false } }
    for (const words of [LOGGER, LOGGER_AGAIN]) expect(await once.say(words, how)).not.toContain('otw apply')
  })

  test('is not the latest offer before it has been shown, nor offered again once dismissed', async () => {
    const product = await withUnshownOffer()
    expect(product.latest()).toBeUndefined()
    const [{ code }] = (await product.overview()).proposals
    await product.json('improve', '--remove', code)
    expect(await product.say('Never use console.log here')).not.toContain('otw apply')
    expect(await product.apply(code)).toContain('Now in force')
  })

  test("comes from a model where the words spell out none, and in the user's language", async () => {
    const { say, idOf, judge } = setUp()
    await say('날짜는 moment 라이브러리 없이 처리해')
    const id = await idOf('moment')
    const text = JSON.stringify({
      verdicts: [{ index: 0, correction: true, cues: [], relates: { id, as: 'repeats' } }],
      patterns: [{ from: [id], remedy: { kind: 'rule', content: "from 'moment'" } }],
    })
    const notice = await say('또 moment 라이브러리네', { text })
    expect(judge.calls()).toHaveLength(3)
    expect(notice).toMatch(/deny adding "from 'moment'"[\s\S]*입력: \/otw apply \w{8}/)
  })

  test('a built-in rule is offered at the first saying, and with notices off it only waits', async () => {
    const { say, apply, run } = setUp()
    await apply(codeIn(await say('No Co-Authored-By in commits')))
    expect(await run('git commit -m "a\n\nCo-Authored-By: Claude"')).toContain('No Co-Authored-By in commits')
    const quiet = setUp({ notify: 'off' })
    expect((await quiet.say('No Co-Authored-By in commits')).trim()).toBe('')
    expect((await quiet.overview()).proposals).toHaveLength(1)
  })

  test('goes with its words when they are forgotten, shown or not', async () => {
    const product = await withUnshownOffer()
    await product.json('forget', ...(await product.json('list')).map(({ id }) => id), '--yes')
    expect(product.filesHolding('console.log')).toEqual([])
  })
})

describe('a change of mind', () => {
  test.each([
    ['a judge links it', {}],
    ['no model reads it', { judge: { mode: 'offline' } }],
  ])('offers to retire all that came from the old words, when %s', async (_, config) => {
    const product = await onPnpm(config)
    const { rule, check, run, apply } = product
    const notice = await product.say(BUN, { labels: product.reversing })
    for (const id of [rule, check]) expect(notice).toContain(id)

    const denial = await run('npm install')
    expect(denial).toContain(BUN)
    expect(denial).toContain(`otw apply ${codeIn(notice)}`)
    expect(denial).not.toMatch(/use `?pnpm/i)

    expect(await apply(codeIn(notice))).toContain(`Retired ${rule}`)
    expect(await run('npm install')).not.toContain('Denied')
    expect((await product.editsAndStops()).block).not.toContain('pnpm test checkout`')
    await product.json('improve', '--offline', '--yes')
    expect((await product.overview()).learned).toMatchObject([{ text: 'deny pnpm' }])
  })

  test('is marked in the list, and an exception for one task is none', async () => {
    const { say, json, otw, idOf, reversing } = await onPnpm()
    const exception = await say('Use npm and not pnpm for this package', {
      labels: { ...reversing, durable: false },
    })
    expect(exception).not.toContain('otw apply')
    await say(BUN, { labels: reversing })
    const bun = await idOf(BUN)
    expect((await json('list')).map(({ reversedBy }) => reversedBy)).toEqual([[], [], [], [bun]])
    expect((await otw('list')).stdout).toContain(`${PNPM}  (reversed by ${bun})`)
  })

  test('improve --yes retires before it applies', async () => {
    const { say, json, overview, reversing } = await onPnpm()
    await say(BUN, { labels: reversing })
    expect((await json('improve', '--offline', '--yes')).applied).toHaveLength(2)
    expect(await overview()).toMatchObject({ proposals: [], learned: [{ text: 'deny pnpm' }] })
  })

  test('ends the old words as a candidate and as a proposal', async () => {
    const { say, json, idOf, overview, apply } = setUp()
    await say(PNPM)
    const [{ proposal }] = (await json('improve', '--offline')).patterns
    await say(PNPM)
    await say(BUN, { labels: { relates: { id: await idOf(PNPM), as: 'reverses' } } })
    expect(await overview()).toMatchObject({ open: [{ words: BUN }], proposals: [] })
    expect(await apply(proposal.code)).toContain('you have taken back the words')
    expect(await apply(proposal.code)).toContain('Now in force')
  })

  test('of two that disagree with no link between them, the later is proposed', async () => {
    const { say, json } = setUp()
    for (const words of [PNPM, CHECKOUT, BUN]) await say(words)
    expect((await json('improve', '--offline')).patterns).toMatchObject([{ remedy: { program: ['pnpm'] } }])
  })

  test('a rule that is brought back against it is neither quoted nor offered for retiring again', async () => {
    const { say, json, apply, run, overview, rule, reversing } = await onPnpm()
    await say(BUN, { labels: reversing })
    await apply((await json('improve', '--remove', rule)).code)
    expect((await overview()).proposals).toEqual([])
    expect(await run('npm install')).toMatch(/^(?!.*said).*Use `pnpm` instead/s)
  })

  test('once the offer is dismissed the rule stays, and the old words are not quoted', async () => {
    const { say, json, run, reversing } = await onPnpm()
    await json('improve', '--remove', codeIn(await say(BUN, { labels: reversing })))
    expect((await json('improve', '--offline')).retirement).toBeUndefined()
    expect(await run('npm install')).toMatch(/^(?!.*never npm).*Denied/s)
  })
})

describe('applying', () => {
  test('what contradicts something learned first offers to retire that, in one command', async () => {
    const { say, json, apply, overview, latest, rule, check } = await onPnpm()
    await say(BUN)
    const [{ proposal }] = (await json('improve', '--offline')).patterns
    const refusal = await apply(proposal.code)
    for (const text of ['was not applied', rule, check]) expect(refusal).toContain(text)
    expect((await overview()).learned).toHaveLength(2)
    expect(await apply(latest())).toMatch(/Retired.*Retired.*Now in force/s)
    expect(await overview()).toMatchObject({ proposals: [], learned: [{ text: 'deny pnpm' }] })
    expect(await apply(check)).toContain('was not applied')
  })

  test("what contradicts a rule of the user's own is refused", async () => {
    const { say, otw, overview } = setUp({ guard: { rules: [{ id: 'mine', program: 'pnpm' }] } })
    await say(CHECKOUT)
    expect((await otw('improve', '--offline', '--yes')).stdout).toContain('guard disable mine')
    expect((await overview()).learned).toEqual([])
  })

  test('a removed rule comes back as the user had edited it, also after a move', async () => {
    const { json, otw, apply, home, rule, project, session } = await onPnpm()
    const config = join(home, 'config.json')
    writeFileSync(config, readFileSync(config, 'utf8').replace('Use `pnpm` instead.', 'Ask Mina.'))
    const { code } = await json('improve', '--remove', rule)
    const folder = `${project}-new`
    renameSync(project, folder)
    mkdirSync(project)
    await otw('move', project, folder)
    await apply(code)
    expect((await session({ folder }).tool('Bash', { command: 'npm i' })).block).toMatch(
      /Ask Mina.*never npm/s,
    )
  })

  test('a disabled rule is still listed, and is on again once it is learned again', async () => {
    const { otw, say, apply, run, overview, rule } = await onPnpm()
    await otw('guard', 'disable', rule)
    expect((await overview()).learned).toContainEqual(expect.objectContaining({ id: rule, disabled: true }))
    await apply(codeIn(await say(PNPM)))
    expect(await run('npm i')).toContain(`Denied by ${rule}`)
  })
})

describe('outside the judge', () => {
  test('a required check that the guard denies is not asked for, and the user is told once', async () => {
    const { write, session, editsAndStops, overview, check } = await onPnpm()
    write('config.json', { guard: { rules: [{ id: 'mine', program: 'pnpm' }] } })
    const later = session()
    const { block, notice } = await editsAndStops(later)
    expect(block).not.toContain('pnpm test checkout`')
    expect(notice).toMatch(new RegExp(`guard rule mine denies it.*--remove ${check}`))
    expect((await editsAndStops(later)).notice).toBe('')
    expect((await overview()).learned).toMatchObject([{ id: check, deniedBy: 'mine' }])
  })

  test('words that are remembered by hand, or saved as a guess, lead to offers too', async () => {
    const product = await onPnpm()
    expect(await product.say(`otw remember ${BUN}`)).toContain(`retire ${product.rule}`)
    const { say } = setUp({ judge: { dailyLimit: 0 } })
    await say('Never use console.log here')
    expect(await say('Always use the logger, never console.log')).toContain('otw apply')
  })
})
