import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import widthOf from 'fast-string-width'
import { describe, expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

test('add, list and edit', async () => {
  const product = createProduct()
  const { id } = await product.json('add', 'use pnpm, never npm', '--cues', 'install, *.{js,ts}')
  await product.otw('add', '날짜는 점으로 찍어', '--cwd', product.userHome)
  expect(await product.json('list')).toMatchObject([{ id, cues: ['install', '*.{js,ts}'], pinned: false }])
  expect(await product.json('list', '날짜', '--all')).toMatchObject([{ quote: '날짜는 점으로 찍어' }])

  await product.otw('edit', id, '--pin', '--global')
  await product.otw('edit', id, '--quote', 'pnpm only')
  expect(await product.json('list', 'pnpm', '--cwd', product.userHome)).toMatchObject([
    { id, quote: 'pnpm only', pinned: true, global: true },
  ])
  expect(await product.json('edit', id, '--unpin', '--no-global')).toMatchObject({
    pinned: false,
    global: false,
  })
})

test('the same words are not added twice', async () => {
  const product = createProduct()
  const { id } = await product.json('add', 'use pnpm')
  await product.otw('add', 'use  pnpm', '--pin')
  expect(await product.json('list')).toMatchObject([{ id, pinned: true }])
})

test('stored text cannot drive the terminal, and nothing is coloured in a pipe or under NO_COLOR', async () => {
  const product = createProduct()
  await product.otw('add', 'red \u001b[31m alert \u009b2J \u202e')
  const cli = [join(product.packageRoot, 'bin', 'otw.mjs'), 'list']
  const run = async (env, ...args) => (await product.start([...cli, ...args], { env }).finished).stdout
  for (const output of [
    await run({}),
    await run({}, '--json'),
    await run({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]) {
    expect(output).toContain('alert')
    for (const character of '\u001b\u009b\u202e') expect(output).not.toContain(character)
  }
  expect(await run({ FORCE_COLOR: '1' })).toContain('\u001b[36m')
})

test('columns line up with Korean text', async () => {
  const product = createProduct()
  for (const name of ['쇼핑몰', 'blog'])
    await product.otw('add', 'use pnpm', '--pin', '--cwd', join(product.userHome, name))
  const rows = (await product.otw('status')).stdout.split('\n').filter((line) => line.includes('1 standing'))
  expect(rows).toHaveLength(2)
  expect(widthOf(rows[0])).toBe(widthOf(rows[1]))
})

test('a renamed folder is re-attached with one command, its subfolders too', async () => {
  const product = createProduct()
  const [before, after] = ['old', 'new'].map((name) => join(product.userHome, name))
  mkdirSync(join(before, 'api'), { recursive: true })
  const { id } = await product.json('add', 'use pnpm', '--cwd', before)
  await product.otw('add', 'use vitest', '--cwd', join(before, 'api'))
  renameSync(before, after)

  expect((await product.otw('move', before, after)).stdout).toContain('Moved 2 corrections')
  expect(await product.json('list', '--cwd', after)).toMatchObject([{ id }])
  expect(await product.json('list', '--cwd', join(after, 'api'))).toMatchObject([{ quote: 'use vitest' }])
})

test('config set keeps comments, and config get shows what is in force', async () => {
  const product = createProduct()
  product.write('config.json', '\ufeff{\r\n  // mine\r\n  "recall": false,\r\n}\r\n')
  await product.otw('config', 'set', 'guard.protect', 'db/**, *.{pem,key}')
  await product.otw('config', 'set', 'quoteLength', '120')
  expect(await product.json('config', 'get')).toMatchObject({
    recall: false,
    quoteLength: 120,
    guard: { protect: ['db/**', '*.{pem,key}'] },
  })
  expect((await product.otw('config', 'get', 'judge.claude')).stdout).toBe('haiku\n')
  expect(readFileSync(join(product.home, 'config.json'), 'utf8')).toContain('  // mine\r\n')
})

test('a key that makes the config invalid can be removed', async () => {
  const product = createProduct()
  product.write('config.json', { recallGate: true })
  expect((await product.otw('status')).stdout).toContain('config-invalid')
  await product.otw('config', 'unset', 'recallGate')
  expect((await product.otw('status')).stdout).not.toContain('config-invalid')
})

test('status answers even when the data folder is a file', async () => {
  const product = createProduct()
  writeFileSync(product.home, '')
  expect(await product.otw('status')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Needs attention'),
  })
})

describe('wrong usage gets one line that names it, and exit code 2', () => {
  test.each([
    [['lsit'], 'list'],
    [['list', '--jsno'], '--jsno'],
    [['add', ' '], 'empty'],
    [['edit', 'abc'], 'nothing to change'],
    [['forget'], '--project'],
    [['forget', '--all', '--cwd', '.', '--yes'], 'every project'],
    [['allow', 'abc'], 'guard allow'],
    [['forget', '--all', '--project'], 'one way'],
    [['forget', '--project', 'shop'], 'absolute'],
    [['config', 'set', 'recall', 'maybe'], 'recall must be true or false'],
    [['config', 'set', 'recal', 'true'], 'did you mean recall'],
  ])('%j', async (args, named) => {
    const { code, stderr } = await createProduct().otw(...args)
    expect(code).toBe(2)
    expect(stderr).toContain(named)
    expect(stderr.trim().split('\n')).toHaveLength(1)
  })
})

test('--help, --version and no command at all succeed', async () => {
  const product = createProduct()
  const { version } = JSON.parse(readFileSync(join(product.packageRoot, 'package.json'), 'utf8'))
  expect(await product.otw('--version')).toMatchObject({ code: 0, stdout: `${version}\n` })
  for (const args of [[], ['--help']]) {
    expect(await product.otw(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining('forget') })
  }
})

test('a learned rule follows its renamed folder', async () => {
  const product = createProduct()
  const after = join(product.userHome, 'new')
  await product.otw('add', 'use pnpm, never npm')
  await product.otw('improve', '--offline', '--yes')
  mkdirSync(after)
  await product.otw('move', product.project, after)
  expect(await product.otw('guard', 'check', 'npm install', '--cwd', after)).toMatchObject({ code: 1 })
})

test.each([['export'], ['demo', '--html'], ['bench', '--yes', '--json']])(
  '%s leaves an existing file as it is',
  async (...args) => {
    const product = createProduct()
    const file = join(product.project, 'notes.txt')
    writeFileSync(file, 'mine')
    expect((await product.otw(...args, file)).code).not.toBe(0)
    expect(readFileSync(file, 'utf8')).toBe('mine')
  },
)

test.each(['otw export ~/.otw/config.json', 'otw demo --html ~/.otw/config.json'])(
  'the agent may not run %s',
  async (command) => {
    expect((await createProduct().session().tool('Bash', { command })).block).toContain('self-protect')
  },
)

test("a project's rule holds in a session that starts below it", async () => {
  const product = createProduct()
  for (const name of ['.git', 'src']) mkdirSync(join(product.project, name))
  product.write('config.json', { guard: { rules: [{ program: 'npm', folder: product.project }] } })
  expect(await product.otw('guard', 'check', 'npm i', '--cwd', join(product.project, 'src'))).toMatchObject({
    code: 1,
  })
})

test('seeding after a move files under the new folder, and adds nothing twice', async () => {
  const product = createProduct()
  const history = join(product.packageRoot, 'examples', 'claude-history')
  const seed = () => product.otw('report', '--seed', '--offline', '--claude-dir', history, '--days', '0')
  await seed()
  await product.otw('move', '/home/dev/shop')
  const moved = await product.json('list', '--all')
  await seed()
  expect(await product.json('list', '--all')).toEqual(moved)
  expect(await product.json('list')).not.toEqual([])
})

test('a hint names a command that works without otw on the PATH', async () => {
  const product = createProduct()
  const otw = `node "${product.bundle('cli')}"`
  await product.otw('sync', product.userHome, '--yes')
  for (const [args, hint] of [
    [['guard', 'list'], 'guard disable ID'],
    [['guard', 'disable', 'git-push'], 'guard enable git-push'],
    [['forget', '--all'], 'forget --all --everywhere --yes'],
    [['move', 'nowhere'], 'status'],
  ]) {
    const { stdout, stderr } = await product.otw(...args)
    expect(stdout + stderr).toContain(`${otw} ${hint}`)
  }
})

test('help offers only the hosts that the benchmark runs through', async () => {
  expect((await createProduct().otw('bench', '--help')).stdout).toMatch(/claude,\s+codex\n/)
})
