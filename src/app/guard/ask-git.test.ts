import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createRepository } from '../../../tests/support/repository.ts'
import { createTestApp } from '../../../tests/support/test-app.ts'
import { hostNamed } from '../../hosts/registry.ts'
import { checkAction } from './check.ts'

// Every command that is given to `reason` or `passing` is only text for the guard. None is ever run.

const FILES = [
  'package.json',
  'package-lock.json',
  '.env.test',
  'src/a.ts',
  'src/b.ts',
  'docs/a.md',
  'seed.db',
]

function createProject() {
  const { app, machine } = createTestApp()
  const { project } = machine
  const files = {
    ...Object.fromEntries(FILES.map((name) => [name, 'one\n'])),
    '.gitignore': '.env\nuploads/\n',
  }
  const repository = createRepository(machine, files)
  const denialOf = async (action, where = {}) =>
    (await checkAction(app, { folder: project, cwd: project, ...where }, action)).denial
  const reason = async (command, extra = {}, where = {}) =>
    (await denialOf({ kind: 'shell', command, dialect: 'posix', ...extra }, where))?.reason
  async function passing(commands, extra = {}) {
    const reasons = await Promise.all(commands.map((command) => reason(command, extra)))
    return commands.filter((_, index) => reasons[index] === undefined)
  }
  return { ...machine, ...repository, denialOf, reason, passing }
}

const DISCARDS = [
  'git checkout main -- src/a.ts',
  'git checkout main src/a.ts',
  'git checkout src',
  'git checkout -- "src/*.ts"',
  'git restore --source=HEAD -SW .',
  'cd src && git restore a.ts',
  'ls && cd src && git restore a.ts',
  'git -C docs reset --hard',
  'git status && git fetch && git reset --hard HEAD && git clean -fd',
  'git switch -f main',
  'git show HEAD:src/a.ts > src/a.ts',
  'git checkout main -- docs && echo a > notes.md && git checkout main -- src',
  'rm src/*.ts',
]

test('what would lose nothing passes, and the same is denied once a file is edited', async () => {
  const { passing, write, reason } = createProject()
  expect(await passing(DISCARDS)).toEqual(DISCARDS)
  write({ 'src/a.ts': 'two\n' })
  for (const command of DISCARDS)
    expect(await reason(command), command).toContain('1 file has uncommitted edits: src/a.ts.')
  expect(await reason('git checkout main -- package.json src/b.ts')).toBeUndefined()
})

test('any doubt denies as it does without git', async () => {
  const doubts = [
    'git checkout -- missing.ts',
    'git checkout -- src/a.ts missing.ts',
    'git checkout nowhere -- src/a.ts',
    'git checkout -- "$FILE"',
    'git checkout -- $(git diff --name-only)',
    'echo two >> src/a.ts && git checkout -- src/a.ts',
    'sed -i s/a/b/ src/*.ts; git restore src/a.ts',
    'cd docs && cp a.md ../src/a.ts && git reset --hard',
    'npm run format && git checkout -- src/a.ts',
    'git stash pop && git reset --hard',
    'git fetch && git reset --hard main',
    'git reset --hard --recurse-submodules',
    'git --work-tree=. --git-dir=../other/.git reset --hard',
    'GIT_DIR=../other/.git git reset --hard',
    'cd missing; git reset --hard',
    '[[ -f a ]] && cd src; git checkout -- .',
    'cd src && cd "$(git rev-parse --show-toplevel)" && git checkout -- .',
    'ssh web git reset --hard',
    'git reset --hard &',
    'git reset --hard "',
    'rm -rf src',
    'git rm -rf src',
  ]
  expect(await createProject().passing(doubts)).toEqual([])
})

test('staged changes are lost only if the index is overwritten too', async () => {
  const { passing, write, git, reason } = createProject()
  write({ 'src/a.ts': 'two\n', 'src/한 글.ts': 'new\n', 'src/b.ts': 'two\n' })
  git('add', '.')
  expect(await passing(['git restore src', 'git checkout HEAD -- src', 'git restore -SW src'])).toEqual([
    'git restore src',
  ])
  expect(await reason('git reset --hard')).toContain(
    '3 files have uncommitted edits: src/a.ts, src/b.ts, src/한 글.ts.',
  )
})

test.each(['--assume-unchanged', '--skip-worktree'])(
  'an edit that %s hides from git is at stake',
  async (mark) => {
    const { write, git, reason } = createProject()
    git('update-index', mark, 'src/a.ts')
    write({ 'src/a.ts': 'two\n' })
    expect(await reason('git reset --hard')).toContain('does not see edits: src/a.ts')
    expect(await reason('git checkout -- docs')).toBeUndefined()
  },
)

test('untracked and ignored files count where they would be overwritten or cleaned', async () => {
  const { write, git, commit, reason, passing } = createProject()
  git('checkout', '-q', '-b', 'next')
  commit({ 'src/c.ts': '', 'uploads/a.png': '', 'notes/a.md': '' })
  git('checkout', '-q', 'main')
  expect(await passing(['git reset --hard next', 'git checkout -f next'])).toHaveLength(2)
  write({ 'src/c.ts': 'mine', 'uploads/a.png': 'mine', notes: 'mine' })
  expect(await reason('git reset --hard next')).toContain(
    '3 files are not in git: notes, src/c.ts, uploads/a.png.',
  )
  expect(await reason('git checkout next -- src')).toContain('src/c.ts')
  expect(await reason('git clean -fd')).toContain('2 files are not in git')
  expect(await passing(['git reset --hard', 'git clean -fd docs uploads'])).toHaveLength(2)
  expect(await passing(['git clean -fdx uploads', 'rm -rf uploads', 'rm uploads/*', 'rm src/*.ts'])).toEqual(
    [],
  )
})

test('a hard reset that takes commits off the branch stays denied', async () => {
  const { commit, reason } = createProject()
  commit({ 'src/a.ts': 'two\n' })
  expect(await reason('git reset --hard HEAD~1')).toContain('1 commit')
})

test('a branch may be deleted if another one has all its commits', async () => {
  const { git, commit, reason, passing } = createProject()
  git('branch', 'merged')
  git('checkout', '-q', '-b', 'spike')
  commit({ 'src/a.ts': 'two\n' })
  git('update-ref', 'refs/remotes/origin/spike', 'spike')
  expect(await reason('git checkout main && git branch -D merged')).toBeUndefined()
  expect(await reason('git branch -D merged spike')).toMatch(/\. spike has commits/)
  git('branch', 'twin')
  const commands = [
    'git branch -D twin',
    'git branch -D twin spike',
    'git branch -D twin; git branch -D spike',
  ]
  expect(
    await passing([...commands, 'git branch -D missing', 'git commit -am a; git branch -D merged']),
  ).toEqual([commands[0]])
})

test('a lone word is a branch if there is one, and otherwise the folder', async () => {
  const { write, git, reason } = createProject()
  write({ 'docs/a.md': 'two\n' })
  expect(await reason('git checkout docs')).toContain('docs/a.md')
  git('branch', 'docs')
  expect(await reason('git fetch && git checkout docs')).toBeUndefined()
})

test('a tracked .env file may grow, and be replaced only while git has all of it', async () => {
  const { write, passing, denialOf } = createProject()
  const appends = ['echo A=1 >> .env.test && echo B=2 | tee -a .env.test']
  const others = ['echo A=1 >> .env', 'echo A=1 >> .env.local']
  const edit = (before, after) =>
    denialOf({ kind: 'edit', changes: [{ path: '.env.test', effect: 'write', before, after }] })
  write({ '.env': 'A=1\n' })
  expect(await passing([...appends, ...others, 'echo A=1 > .env.test'])).toEqual([
    ...appends,
    'echo A=1 > .env.test',
  ])
  write({ '.env.test': 'two\n' })
  expect(await passing([...appends, 'echo A=1 > .env.test'])).toEqual(appends)
  expect(await edit('two', 'two\nA=1')).toBeUndefined()
  expect(await edit('two', 'A=1')).toMatchObject({ rule: 'protect-env', part: '.env.test' })
})

test('a lockfile that git has may be removed by a command that installs again', async () => {
  const { write, passing } = createProject()
  const reinstall = 'rm -rf node_modules package-lock.json && npm install'
  const others = [
    'rm package-lock.json',
    'npm i; rm package-lock.json',
    'rm package-lock.json && npm ci',
    'rm yarn.lock && yarn',
    'echo > package-lock.json && npm i',
  ]
  expect(await passing([reinstall, ...others])).toEqual([reinstall])
  write({ 'package-lock.json': 'two\n' })
  expect(await passing([reinstall])).toEqual([])
})

test('a broken repository, or none, denies', async () => {
  const { project, reason } = createProject()
  writeFileSync(join(project, '.git', 'index'), 'torn')
  expect(await reason('git reset --hard')).toBeDefined()
  rmSync(join(project, '.git'), { recursive: true })
  expect(await reason('git reset --hard')).toBeDefined()
})

test('a lease is denied on the default branch, whatever its name', async () => {
  const { git, reason } = createProject()
  expect(await reason('git push --force-with-lease')).toContain('rewrite main')
  git('worktree', 'add', '-q', '-b', 'develop', '../second')
  expect(await reason('cd ../second && git push --force-with-lease')).toBeUndefined()
  git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/develop')
  expect(await reason('cd ../second && git push --force-with-lease origin HEAD')).toContain('rewrite develop')
})

describe('where the host does not tell the folder', () => {
  const unplaced = { cwdUnknown: true }

  test('only a command that names the place passes', async () => {
    const { project, passing } = createProject()
    const placed = [
      `git -C ${project} reset --hard`,
      `cd ${project}/src && git checkout -- a.ts`,
      `git checkout -- ${project}/src/a.ts`,
      `echo A=1 >> ${project}/.env.test`,
    ]
    const relative = [
      'git reset --hard',
      'cd src && git checkout -- a.ts',
      'echo A=1 >> .env.test',
      `echo a > a.ts; git -C ${project} checkout -- src`,
      'mkdir -p trial && ls && rm -rf trial',
    ]
    expect(await passing([...placed, ...relative], unplaced)).toEqual(placed)
  })

  test('the pending call in the transcript tells it', async () => {
    const { project, root, write, reason } = createProject()
    write({ 'src/a.ts': 'two\n' })
    const transcript = join(root, 'rollout.jsonl')
    const reasonIn = (folder) => {
      const call = { cmd: 'git checkout -- .', workdir: join(project, folder) }
      const payload = {
        type: 'function_call',
        name: 'exec_command',
        call_id: '1',
        arguments: JSON.stringify(call),
      }
      writeFileSync(transcript, `${JSON.stringify({ type: 'response_item', payload })}\n`)
      return reason(call.cmd, unplaced, { transcript, host: hostNamed('codex') })
    }
    expect(await reasonIn('docs')).toBeUndefined()
    expect(await reasonIn('src')).toContain('src/a.ts')
  })
})
