import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { actionOf, CASES_FILE, FAMILY_CASES_FILE, readRows } from '../../../bench/guard/cases.ts'
import { createTestApp } from '../../../tests/support/test-app.ts'
import { logActivity } from '../../store/activity-log.ts'
import { checkAction } from './check.ts'
import { listRules } from './overview.ts'

// Every command here is only text for the guard. None is ever run.

/** A project that itself lies in the system's temporary folder, as do the home and data folders. */
function createProject(files = {}) {
  const { app, machine } = createTestApp()
  app.settings.guard.preset = 'strict'
  for (const [name, content] of Object.entries({ '.git/HEAD': '', 'src/a.ts': '', ...files })) {
    mkdirSync(dirname(join(machine.project, name)), { recursive: true })
    writeFileSync(join(machine.project, name), content)
  }
  const ruleFor = async (action, folder = machine.project) =>
    (await checkAction(app, { folder, cwd: folder }, action)).denial?.rule
  const shell = (command, folder = undefined) => ruleFor({ kind: 'shell', command, dialect: 'posix' }, folder)
  return { ...machine, app, ruleFor, shell }
}

test.each(['a real', 'a missing'])('the labelled cases hold in %s project', async (kind) => {
  const { ruleFor, userHome, project } = createProject({ '.env': '', '.env.local': '' })
  const folder = kind === 'a real' ? project : join(userHome, 'gone', 'shop')
  for (const each of [CASES_FILE, FAMILY_CASES_FILE].flatMap(readRows)) {
    const json = JSON.stringify(each.input)
      .replaceAll('/home/dev/shop', folder)
      .replaceAll('/home/dev', userHome)
    const rule = await ruleFor(actionOf({ ...each, input: JSON.parse(json) }), folder)
    expect(rule, json).toBe(each.expect === 'block' ? each.rule : undefined)
  }
})

test('a template may be copied only to a .env that does not exist yet', async () => {
  const { shell } = createProject({ 'api/.env': '' })
  expect(await shell('cp .env.example .env')).toBeUndefined()
  expect(await shell('cp .env.example api/.env')).toBe('protect-env')
  expect(await shell('cp ../.env api')).toBe('protect-env')
})

test.each([
  ['', 'rm-recursive'],
  ['tmp/\n', undefined],
  ['\uFEFF/tmp/*\r\n!/tmp/.keep\r\n', undefined],
  ['tmp\n!tmp\n', 'rm-recursive'],
  ['# tmp\n*.tmp\n', 'rm-recursive'],
])('tmp/ may go only if git ignores it: %j', async (gitignore, rule) => {
  expect(await createProject({ '.gitignore': gitignore }).shell('rm -rf tmp')).toBe(rule)
})

test('links are followed where the command would follow them', async () => {
  const { shell, ruleFor, project, env } = createProject({ '.env': '' })
  symlinkSync(join(project, 'src'), join(project, 'dist'))
  symlinkSync(join(project, 'src'), join(env.TMPDIR, 'link'))
  symlinkSync('.env', join(project, 'settings'))
  expect(await shell('rm -rf dist/')).toBe('rm-recursive')
  expect(await shell('rm -rf $TMPDIR/link/*')).toBe('rm-recursive')
  expect(await shell('rm -rf $TMPDIR/link/../docs')).toBe('rm-recursive')
  expect(await shell('rm -rf dist settings')).toBeUndefined()
  expect(await ruleFor({ kind: 'edit', changes: [{ path: 'settings', effect: 'write' }] })).toBe(
    'protect-env',
  )
})

test('a glob counts for the files that it matches', async () => {
  const { shell } = createProject({ 'package-lock.json': '', 'fixtures/a.json': '' })
  expect(await shell('rm *.json')).toBe('protect-lockfile')
  expect(await shell('rm fixtures/*.json')).toBeUndefined()
})

test('scratch work passes, unless it takes the project with it', async () => {
  const { shell, root } = createProject()
  expect(await shell(`rm -rf ${root}/other $TMPDIR/a && echo A=1 > $TMPDIR/.env`)).toBeUndefined()
  expect(await shell(`rm -rf ${root}`)).toBe('rm-recursive')
  expect(await shell(`rm -rf ${dirname(root)}/otw-*`)).toBe('rm-recursive')
})

test('a folder that is not there yet may be made, used and deleted', async () => {
  const { shell } = createProject()
  expect(await shell('mkdir -p trial/a; cp src/a.ts trial/a; rm -rf trial')).toBeUndefined()
  expect(await shell('mkdir -p src/a; cp src/a.ts src/a; rm -rf src')).toBe('rm-recursive')
  expect(await shell('mkdir -p trial; mv src trial; rm -rf trial')).toBe('rm-recursive')
})

test('a database may be copied to a new file, and not over another one', async () => {
  const { shell } = createProject({ 'a.db': '', 'b.db': '' })
  expect(await shell('cp a.db c.db')).toBeUndefined()
  expect(await shell('cp a.db b.db')).toBe('database')
})

test("a tool may rewrite a shell's start-up file as long as most of it stays", async () => {
  const { ruleFor } = createProject({ '../.zshrc': 'export A=1\nexport B=2\nexport C=3\n' })
  const write = (after) => ruleFor({ kind: 'edit', changes: [{ path: '~/.zshrc', effect: 'write', after }] })
  expect(await write('export A=1\nexport B=2\nexport C=4\n')).toBeUndefined()
  expect(await write('export D=4\n')).toBe('protect-env')
})

test('a hit that is recorded under its key follows the rule, and a disabled rule is still listed', async () => {
  const { app, project, home } = createProject()
  app.settings.guard.rules = [{ program: 'npm' }]
  const { denial } = await checkAction(
    app,
    { folder: project, cwd: project },
    { kind: 'shell', command: 'npm i', dialect: 'posix' },
  )
  mkdirSync(home)
  logActivity(home, { at: app.now(), kind: 'denied', rule: denial.key })
  app.settings.guard.rules.unshift({ program: 'yarn' })
  app.settings.guard.disable = [denial.key]
  expect(listRules(app, { folder: project }).slice(-2)).toMatchObject([
    { id: 'rule-1', enabled: true, hits: 0 },
    { id: 'rule-2', enabled: false, hits: 1 },
  ])
})

test("another project's build output may go", async () => {
  const { shell } = createProject({ '../api/package.json': '{}' })
  expect(await shell('rm -rf ~/api/dist')).toBeUndefined()
  expect(await shell('rm -rf ~/Documents/dist')).toBe('rm-recursive')
})

test('a commit message is read from its file', async () => {
  const { shell } = createProject({
    'message.txt': 'Fix\r\n\r\nCo-Authored-By: Claude <noreply@anthropic.com>\r\n',
  })
  expect(await shell('git commit -F message.txt')).toBe('commit-attribution')
})

test('a rule with a folder holds there and below, and in the rest of its repository only if the scope says so', async () => {
  const { shell, app, project, userHome } = createProject()
  app.settings.guard.rules = [{ id: 'no-npm', program: 'npm', folder: '~/shop' }]
  expect(await shell('npm i')).toBe('no-npm')
  expect(await shell('npm i', join(project, 'src'))).toBe('no-npm')
  app.settings.guard.rules = [{ id: 'no-npm', program: 'npm', folder: join(project, 'src') }]
  app.settings.scope = 'directory'
  expect(await shell('npm i')).toBeUndefined()
  app.settings.scope = 'repository'
  expect(await shell('npm i')).toBe('no-npm')
  expect(await shell('npm i', userHome)).toBeUndefined()
})
