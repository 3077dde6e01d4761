import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'
import { createRepository } from '../support/repository.ts'

// Every command here is only text for the hook. None is ever run.

const SILENT = { context: '', notice: '', block: '' }
const codeIn = ({ block }) => /otw allow (\w+)$/.exec(block)[1]
const shell = (session, command) => session.tool('Bash', { command })

test.each(['claude', 'codex'])(
  '%s: a typed code lets exactly the denied call through, once',
  async (host) => {
    const session = createProduct().session({ host })
    expect(await shell(session, 'git status')).toEqual(SILENT)
    const denial = await shell(session, 'git reset --hard')
    expect(denial.block).toMatch(/^\[off-the-wall\] Denied by git-discard\. .*git stash/)

    expect((await shell(session, `otw guard allow ${codeIn(denial)}`)).block).toContain('self-protect')
    expect(await session.prompt(`otw allow ${codeIn(denial)}`)).toMatchObject({
      notice: expect.stringMatching(/^Allowed once.*git reset --hard/),
      block: '',
    })
    expect((await shell(session, 'git reset --hard HEAD~9')).block).toContain('git-discard')
    expect(await shell(session, 'git reset --hard')).toEqual(SILENT)
    expect((await shell(session, 'git reset --hard')).block).toContain('git-discard')
    expect((await session.prompt(`otw allow ${codeIn(denial)}`)).block).toContain(
      'no denied call has the code',
    )
  },
)

test('the hook asks git, and names what is at stake', async () => {
  const product = createProduct()
  createRepository(product, { 'a.ts': 'one', 'b.ts': 'one' }).write({ 'b.ts': 'two' })
  const session = product.session()
  expect(await shell(session, 'git checkout main -- a.ts')).toEqual(SILENT)
  expect((await shell(session, 'git checkout main -- b.ts')).block).toContain(
    '1 file has uncommitted edits: b.ts.',
  )
  expect((await shell(product.session({ host: 'codex' }), 'git checkout main -- a.ts')).block).toContain(
    'git-discard',
  )
})

test('a content rule in the settings denies the edit that adds its text', async () => {
  const product = createProduct()
  product.write('config.json', {
    guard: { rules: [{ content: 'console.log(', path: 'src/', message: 'Use the logger.' }] },
  })
  const write = (name) =>
    product.session().tool('Write', { file_path: join(product.project, name), content: 'console.log(1)' })
  expect((await write('src/a.ts')).block).toMatch(/rule-1.*"console\.log\(" to src\/a\.ts.*Use the logger/)
  expect(await write('a.ts')).toEqual(SILENT)
})

test('an allowance for an edit covers its content too', async () => {
  const product = createProduct()
  const session = product.session()
  const write = (content) => session.tool('Write', { file_path: join(product.project, '.env'), content })
  expect(await product.otw('guard', 'allow', codeIn(await write('A=1')))).toMatchObject({ code: 0 })
  expect((await write('A=2')).block).toContain('protect-env')
  expect(await write('A=1')).toEqual(SILENT)
})

test('one allowance covers both hooks that Codex runs for a patch in a shell command', async () => {
  const product = createProduct()
  const session = product.session({ host: 'codex' })
  const patch = '*** Begin Patch\n*** Add File: .env\n+A=1\n*** End Patch'
  const command = `apply_patch <<'EOF'\n${patch}\nEOF`
  await product.otw('guard', 'allow', codeIn(await shell(session, command)))
  expect(await shell(session, command)).toEqual(SILENT)
  expect(await session.tool('apply_patch', { command: patch })).toEqual(SILENT)
  expect((await session.tool('apply_patch', { command: patch })).block).toContain('protect-env')
})

test('every tool that runs a command or writes a file is guarded, also while paused', async () => {
  const product = createProduct()
  product.write('config.json', { guard: { protect: ['notebooks/'] } })
  const session = product.session()
  await session.prompt('otw pause')
  const replies = await Promise.all([
    session.tool('Monitor', { command: 'git clean -fd' }),
    session.tool('PowerShell', { command: 'Remove-Item -Recurse src' }),
    session.tool('NotebookEdit', { notebook_path: join(product.project, 'notebooks', 'a.ipynb') }),
    session.tool('Edit', { file_path: join(product.home, 'config.json') }),
  ])
  const rules = replies.map(({ block }) => /Denied by ([\w-]+)/.exec(block)?.[1])
  expect(rules).toEqual(['git-discard', 'rm-recursive', 'protect', 'self-protect'])
})

test('a rule quotes the correction behind it until that is forgotten', async () => {
  const product = createProduct()
  await product.otw('add', 'npm 말고 pnpm 써')
  const [{ id }] = await product.json('list')
  product.write('config.json', {
    guard: { rules: [{ program: 'npm', message: 'Use pnpm.', corrections: [id] }] },
  })
  const session = product.session()
  expect((await shell(session, 'npm i # npm 말고 pnpm 써')).block).toMatch(
    /Use pnpm\.\nThe user said:\n.*\d{4}-\d\d-\d\d.*"npm 말고 pnpm 써"/,
  )
  await product.otw('forget', id, '--yes')
  expect((await shell(session, 'npm ci')).block).toMatch(/Use pnpm\.\nOnly if/)
  expect(product.filesHolding('말고')).toEqual([])
})

test('an invalid config or an unusable data folder leaves the standard rules on', async () => {
  const product = createProduct()
  product.write('config.json', { guard: { preset: 'off', disable: ['no-such-rule'] } })
  expect((await shell(product.session(), 'git push -f')).block).toContain('git-push')
  rmSync(product.home, { recursive: true })
  writeFileSync(product.home, '')
  expect((await shell(product.session(), 'git push -f')).block).toContain('git-push')
})

test('the command line checks, lists and shows a masked log', async () => {
  const product = createProduct()
  product.write('config.json', { guard: { enable: ['dev-server'], disable: ['git-refs'] } })
  const token = `ghp_${'a1B2'.repeat(9)}`
  await shell(product.session(), `git push -f https://${token}@example.test/a.git`)

  expect(await product.otw('guard', 'check', 'git stash drop')).toMatchObject({ code: 0 })
  expect(await product.otw('guard', 'check', 'npm run dev')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('dev-server'),
  })
  expect(await product.json('guard', 'list')).toContainEqual(
    expect.objectContaining({ id: 'git-push', enabled: true, hits: 1 }),
  )
  expect(await product.json('guard', 'log')).toMatchObject([{ rule: 'git-push', outcome: 'denied' }])
  expect(product.filesHolding(token)).toEqual([])
  expect(await product.otw('guard', 'allow', '../config.json')).toMatchObject({ code: 1 })
})
