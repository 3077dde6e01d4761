import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

function setUp() {
  const product = createProduct()
  const [claude, agents] = ['CLAUDE.md', 'AGENTS.md'].map((name) => join(product.project, name))
  return { ...product, claude, agents }
}
const read = (path) => readFileSync(path, 'utf8')
const posix = test.skipIf(process.platform === 'win32')

test('writes the file of each installed host, and removes what it created', async () => {
  const { otw, userHome, claude, agents } = setUp()
  mkdirSync(join(userHome, '.codex'))
  await otw('init')
  expect(read(agents)).toContain('Said PASS without checking')
  expect(existsSync(claude)).toBe(false)
  await otw('init', '--remove')
  expect(existsSync(agents)).toBe(false)
})

test.each([
  ['CRLF and a byte-order mark', Buffer.from('\ufeff# Shop\r\n\r\nUse pnpm.\r\n'), 'utf-8'],
  ['no last line end', Buffer.from('# 가게\n규칙'), 'utf-8'],
  ['UTF-16', Buffer.from('\ufeff# Shop\r\n', 'utf16le'), 'utf-16le'],
  ['big-endian UTF-16', Buffer.from('\ufeff# Shop\n', 'utf16le').swap16(), 'utf-16be'],
])('keeps a file with %s byte for byte', async (_, bytes, encoding) => {
  const { otw, claude } = setUp()
  writeFileSync(claude, bytes)
  await otw('init')
  expect(readFileSync(claude).subarray(0, bytes.length)).toEqual(bytes)
  expect(new TextDecoder(encoding).decode(readFileSync(claude))).toContain('EXTREME')
  await otw('init', '--remove')
  expect(readFileSync(claude)).toEqual(bytes)
})

test('hand edits survive another init, a translation, and a second host', async () => {
  const { otw, claude, agents } = setUp()
  await otw('init', '--host', 'claude')
  const edited = read(claude).replace('Misread the scope', 'Touched billing')
  writeFileSync(claude, edited)
  await otw('init')
  expect([read(claude), read(agents)]).toEqual([edited, edited])
  await otw('init', '--lang', 'ko')
  expect(read(claude)).toMatch(/같은 실수를 반복했다.*Touched billing/s)
})

test('lines that end in spaces are translated too', async () => {
  const { otw, claude } = setUp()
  await otw('init', '--host', 'claude')
  writeFileSync(claude, read(claude).replaceAll('\n', '  \n'))
  await otw('init', '--host', 'claude', '--lang', 'ko')
  expect(read(claude)).toContain('- 같은 실수를 반복했다  \n')
})

posix('a linked AGENTS.md stays a link, and the file keeps its permissions', async () => {
  const { otw, claude, agents } = setUp()
  writeFileSync(claude, '# Shop\n')
  chmodSync(claude, 0o664)
  symlinkSync('CLAUDE.md', agents)
  await otw('init')
  expect(lstatSync(agents).isSymbolicLink()).toBe(true)
  expect(read(claude).match(/checklist:start/g)).toHaveLength(1)
  expect(statSync(claude).mode & 0o777).toBe(0o664)
})

posix('a link to something other than Markdown is not followed', async () => {
  const { otw, claude, userHome } = setUp()
  symlinkSync(join(userHome, '.profile'), claude)
  expect((await otw('init')).stderr).toContain('not a Markdown file')
  expect(existsSync(join(userHome, '.profile'))).toBe(false)
})

test('a CLAUDE.md that imports AGENTS.md is left alone', async () => {
  const { otw, claude, agents } = setUp()
  writeFileSync(claude, '@AGENTS.md\n')
  await otw('init')
  expect(read(claude)).toBe('@AGENTS.md\n')
  expect(read(agents)).toContain('EXTREME')
})

test('broken markers stop it before any file is written', async () => {
  const { otw, claude, agents } = setUp()
  writeFileSync(agents, '# Shop\n<!-- off-the-wall:checklist:start -->\n')
  expect(await otw('init')).toMatchObject({ code: 1, stderr: expect.stringContaining('AGENTS.md, line 2') })
  expect(existsSync(claude)).toBe(false)
})

test('the strict guards need a yes', async () => {
  const { otw, json } = setUp()
  await otw('init')
  expect(await json('config', 'get', 'guard.preset')).toBe('standard')
  expect((await otw('init', '--yes')).stdout).toContain('in all projects')
  expect(await json('config', 'get', 'guard.preset')).toBe('strict')
})

test('the short form is given once per context, and only without a block', async () => {
  const product = setUp()
  const session = product.session()
  expect((await session.start()).context).toContain('EXTREME')
  expect((await session.start('resume')).context).not.toContain('EXTREME')
  expect((await session.start('compact')).context).toContain('EXTREME')
  await product.otw('init')
  expect((await product.session().start()).context).not.toContain('EXTREME')
})

test('a host that does not read the file with the block still gets the short form', async () => {
  const { otw, session, claude, agents } = setUp()
  const getsShortForm = () =>
    Promise.all(
      ['claude', 'codex'].map(async (host) => (await session({ host }).start()).context.includes('EXTREME')),
    )
  await otw('init', '--host', 'claude')
  expect(await getsShortForm()).toEqual([false, true])
  await otw('init', '--remove')
  await otw('init', '--host', 'codex')
  expect(await getsShortForm()).toEqual([false, false])
  writeFileSync(claude, 'Use tabs.\n')
  expect(await getsShortForm()).toEqual([true, false])
  writeFileSync(claude, '@AGENTS.md\n')
  expect(await getsShortForm()).toEqual([false, false])
  writeFileSync(agents, read(agents).replace('checklist:end', ''))
  expect(await getsShortForm()).toEqual([true, true])
})

test.each(['AGENTS.md', 'packages/api/AGENTS.md'])('makes no CLAUDE.md that would hide %s', async (name) => {
  const { otw, project, claude, agents } = setUp()
  mkdirSync(join(project, 'packages', 'api'), { recursive: true })
  writeFileSync(join(project, name), 'Use pnpm.\n')
  await otw('init', '--host', 'claude')
  expect(existsSync(claude)).toBe(false)
  expect(read(agents)).toContain('Said PASS without checking')
})

test.each([['init'], ['doctor']])('%s mends a CLAUDE.md of ours that hides AGENTS.md', async (command) => {
  const { otw, claude, agents } = setUp()
  await otw('init', '--host', 'claude')
  writeFileSync(claude, read(claude).replace('Said PASS without checking', 'Said PASS too soon'))
  writeFileSync(agents, 'Use pnpm.\n')
  expect((await otw(command)).stdout).toMatch(/CLAUDE\.md.*AGENTS\.md/s)
  expect(existsSync(claude)).toBe(false)
  expect(read(agents)).toMatch(/^Use pnpm\..*Said PASS too soon/s)
})

test('a CLAUDE.md with the user’s own words stays', async () => {
  const { otw, claude, agents } = setUp()
  writeFileSync(claude, 'Use tabs.\n')
  writeFileSync(agents, 'Use pnpm.\n')
  await otw('init', '--host', 'claude')
  await otw('doctor')
  expect(read(claude)).toMatch(/^Use tabs\..*Said PASS/s)
})
