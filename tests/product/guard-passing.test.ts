import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

// Every command here is only text for the hook. None is ever run.

const RESET = 'git reset --hard origin/main'
const shell = (session, command, fields) => session.tool('Bash', { command }, fields)

describe('a retry', () => {
  test('raises the dialog where a person attends, and a third try is denied again', async () => {
    const product = createProduct()
    const session = product.session({ env: { CLAUDE_CODE_SESSION_ATTENDED: '1' } })
    expect((await shell(session, RESET)).block).toMatch(/^.{0,70}otw allow \w+.*asked to approve/s)
    expect((await shell(product.session(), RESET)).block).toContain('Denied')
    expect((await shell(session, `git reset --hard 'origin/main'`)).ask).toMatch(/git-discard: .*uncommitted/)
    expect((await shell(session, RESET)).block).toContain('Denied')
    expect((await product.json('guard', 'log')).map(({ outcome }) => outcome)).toContain('asked')
  })

  test.each([
    { host: 'codex' },
    { headless: true },
    { env: { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts' } },
    { env: { CLAUDE_CODE_SESSION_ATTENDED: '0', CLAUDE_JOB_DIR: '/jobs/1' } },
  ])('is denied again in %j', async (options) => {
    const session = createProduct().session(options)
    expect((await shell(session, RESET)).block).not.toContain('approve')
    expect((await shell(session, RESET)).block).toContain('Denied')
  })
})

describe.each(['claude', 'codex'])('on %s', (host) => {
  test('a bare "otw allow" passes this session’s latest denial, however it is quoted', async () => {
    const product = createProduct()
    const session = product.session({ host })
    expect((await session.prompt('otw allow')).block).toContain('nothing has been denied')
    await shell(session, 'git clean -fdx')
    await shell(session, RESET)
    await shell(product.session({ host }), 'git stash clear')

    expect(await session.prompt('otw allow')).toEqual({
      block: '',
      notice: expect.stringContaining(RESET),
      context: expect.stringContaining('Try the denied call again'),
    })
    expect(await shell(session, 'git reset --hard "origin/main"')).toMatchObject({ block: '' })
    expect((await shell(session, RESET)).block).toContain('Denied')
  })

  test('"otw allow session" lifts that rule there, and no other', async () => {
    const product = createProduct()
    const session = product.session({ host })
    await shell(session, RESET)
    expect((await session.prompt('otw allow session')).notice).toContain('guard disable git-discard')
    expect((await shell(session, 'git checkout -- .')).block).toBe('')
    expect((await shell(session, `${RESET} && git push --force`)).block).toContain('git-push')
    expect((await shell(product.session({ host }), RESET)).block).toContain('git-discard')

    await shell(session, 'otw config set guard.preset off')
    expect((await session.prompt('otw allow session')).block).toContain('cannot be lifted')
  })
})

test('a call with a folder of its own stays in the session’s project', async () => {
  const product = createProduct()
  const api = join(product.project, 'api')
  mkdirSync(api)
  const session = product.session({ host: 'codex' })
  await session.prompt('tidy up')
  await shell(session, RESET, { cwd: api })
  expect(await product.json('guard', 'log')).toMatchObject([{ folder: product.project }])
})

test('disable and enable add to and take from the lists, and leave a config that version 0.4 reads', async () => {
  const product = createProduct()
  const rules = [{ program: 'yarn' }, { id: 'learned-abc', program: 'npm' }]
  product.write('config.json', { guard: { rules } })
  const off = async () =>
    (await product.json('guard', 'list')).filter(({ enabled }) => !enabled).map(({ id }) => id)
  const before = await off()

  for (const id of ['git-push', 'infra', 'learned-abc', 'rule-1']) await product.otw('guard', 'disable', id)
  expect((await off()).filter((id) => !before.includes(id))).toEqual([
    'git-push',
    'infra',
    'rule-1',
    'learned-abc',
  ])
  expect((await shell(product.session(), 'npm i')).block).toBe('')
  const { guard } = JSON.parse(readFileSync(join(product.home, 'config.json'), 'utf8'))
  expect(guard.disable).toEqual(['git-push', 'infra'])

  await product.otw('guard', 'enable', 'git-push', 'infra', 'learned-abc', 'rule-1', 'dev-server')
  expect(await off()).toEqual(before.filter((id) => id !== 'dev-server'))
  expect(await product.otw('guard', 'disable', 'nope')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('learned-abc'),
  })
})

test('a damaged guard.json is named, and the other guards hold', async () => {
  const product = createProduct()
  product.write('guard.json', '{"rules": [')
  const session = product.session()
  expect((await session.prompt('hello')).notice).toContain('guard.json')
  expect((await shell(session, RESET)).block).toContain('Denied')
  expect(existsSync(join(product.home, 'guard.json'))).toBe(true)
})

test.each([
  ['{\n"rules": [],\n}', 'line 3: not valid JSON'],
  ['{\n// mine\n"rules": []}', 'line 2: not valid JSON (invalid comment token)'],
  ['', 'the file is empty'],
  ['{"rules": {"content": "as any"}}', '"rules" must be a list'],
  ['{"disable": "use-pnpm"}', '"disable" must be a list'],
])('a guard.json of %j is named with the cause, and is not written over', async (text, cause) => {
  const product = createProduct()
  product.write('config.json', { guard: { rules: [{ id: 'mine', program: 'npm' }] } })
  product.write('guard.json', text)
  expect((await product.session().prompt('hello')).notice).toContain(cause)
  await product.otw('guard', 'disable', 'mine')
  expect(readFileSync(join(product.home, 'guard.json'), 'utf8')).toBe(text)
})

test('the log keeps line breaks, the denied part and the reason, and a hit follows its rule', async () => {
  const product = createProduct()
  const [yarn, npm] = [{ program: 'yarn' }, { program: 'npm', message: 'Use pnpm.' }]
  product.write('config.json', { guard: { rules: [yarn, npm] } })
  await shell(product.session(), 'cd web\nnpm ci')
  expect(await product.json('guard', 'log')).toMatchObject([
    { call: 'cd web\nnpm ci', part: 'npm ci', reason: expect.stringContaining('npm') },
  ])
  expect((await product.otw('guard', 'log')).stdout).toMatch(
    /\d\d:\d\d.*\n {2}cd web\n {2}npm ci\n {2}at: npm ci\n/,
  )

  product.write('config.json', { guard: { rules: [npm, yarn] } })
  expect((await product.json('guard', 'list')).slice(-2)).toMatchObject([{ hits: 1 }, { hits: 0 }])
  expect((await product.json('stats')).guard.byRule).toEqual([{ id: 'rule-1', count: 1 }])
})
