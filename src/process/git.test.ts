import { appendFileSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createRepository } from '../../tests/support/repository.ts'
import { createTestApp } from '../../tests/support/test-app.ts'
import { openGit } from './git.ts'

/** A repository with an edit that git can find only by reading the file, and a script that leaves a mark when run. */
function createTrap() {
  const { machine } = createTestApp()
  const { root, project, env } = machine
  const repository = createRepository(machine, {
    'a.txt': 'one\n',
    'b.txt': 'two\n',
    '.gitattributes': '*.txt filter=Trap.1 diff=trap\n',
  })
  repository.write({ 'a.txt': 'ONE\n' })
  for (const name of ['a.txt', 'b.txt']) utimesSync(join(project, name), 1, 1)
  const mark = join(root, 'mark')
  const script = join(root, 'trap.sh')
  writeFileSync(script, `#!/bin/sh\n: > '${mark}'\n`, { mode: 0o755 })

  function askEverything(folder = project) {
    const git = openGit(env)
    git.untracked(folder, ['.'], false)
    git.onlyIn(folder, 'HEAD', ['.'])
    git.commitOf(folder, 'main')
    git.commitsSince(folder, 'HEAD')
    git.refsHolding(folder, 'refs/heads/main')
    return git.changes(folder, ['.'])
  }
  /** Shows that the trap works, since a plain git does run it. */
  function springsOn(...args) {
    try {
      repository.git(...args)
    } catch {
      // The script gives none of the answers that git expects.
    }
    return existsSync(mark)
  }
  return { ...machine, ...repository, script, askEverything, springsOn, hasRun: () => existsSync(mark) }
}

describe.skipIf(process.platform === 'win32')('asking git', () => {
  test.each([
    ['core.fsmonitor', 'status'],
    ['filter.Trap.1.clean', 'status'],
    ['filter.Trap.1.process', 'status'],
    ['diff.trap.textconv', 'diff'],
    ['diff.trap.command', 'diff'],
    ['diff.external', 'diff'],
  ])('does not run %s', (setting, plainCommand) => {
    const trap = createTrap()
    trap.git('config', setting, trap.script)
    if (setting.startsWith('filter')) trap.git('config', 'filter.Trap.1.required', 'true')
    expect(trap.askEverything().unstaged).toEqual([join(trap.project, 'a.txt')])
    expect(trap.hasRun()).toBe(false)
    expect(trap.springsOn(plainCommand)).toBe(true)
  })

  test('does not run a filter from an included file, or one whose name cannot be overridden', () => {
    const trap = createTrap()
    trap.write({ extra: `[filter "Trap.1"]\nclean = ${trap.script}\n` })
    trap.git('config', 'include.path', '../extra')
    expect(trap.askEverything()).toBeDefined()
    trap.write({ '.gitattributes': '*.txt filter=a=b\n' })
    trap.git('config', 'filter.a=b.clean', trap.script)
    expect(trap.askEverything()).toBeUndefined()
    expect(trap.hasRun()).toBe(false)
    expect(trap.springsOn('status')).toBe(true)
  })

  test('does not run a pager', () => {
    const trap = createTrap()
    for (const setting of ['core.pager', 'pager.status', 'pager.config'])
      trap.git('config', setting, trap.script)
    expect(trap.askEverything()).toBeDefined()
    expect(trap.hasRun()).toBe(false)
  })

  test('runs no hook and leaves the index as it is, also while another git holds the lock', () => {
    const trap = createTrap()
    const index = join(trap.project, '.git', 'index')
    const before = readFileSync(index)
    writeFileSync(join(trap.project, '.git', 'hooks', 'post-index-change'), readFileSync(trap.script), {
      mode: 0o755,
    })
    expect(trap.askEverything()).toBeDefined()
    writeFileSync(`${index}.lock`, '')
    expect(trap.askEverything()).toBeDefined()
    rmSync(`${index}.lock`)
    expect(readFileSync(index)).toEqual(before)
    expect(trap.hasRun()).toBe(false)
    expect(trap.springsOn('status')).toBe(true)
  })

  test('does not enter a submodule', () => {
    const trap = createTrap()
    trap.git('clone', '-q', '.', 'inner')
    trap.git('add', 'inner')
    trap.git('config', 'diff.ignoreSubmodules', 'none')
    trap.git('-C', 'inner', 'config', 'core.fsmonitor', trap.script)
    trap.git('-C', 'inner', 'config', 'filter.Trap.1.clean', trap.script)
    utimesSync(join(trap.project, 'inner', 'b.txt'), 1, 1)
    expect(trap.askEverything()).toBeDefined()
    trap.git('config', 'submodule.recurse', 'true')
    expect(trap.askEverything()).toBeUndefined()
    expect(trap.hasRun()).toBe(false)
    expect(trap.springsOn('status')).toBe(true)
  })

  test('does not fetch what a partial clone lacks', () => {
    const trap = createTrap()
    const tree = trap.git('rev-parse', 'HEAD^{tree}').trim()
    rmSync(join(trap.project, '.git', 'objects', tree.slice(0, 2), tree.slice(2)))
    const remote = `[remote "origin"]\nurl = ${trap.root}\npromisor = true\nuploadpack = ${trap.script}\n`
    appendFileSync(join(trap.project, '.git', 'config'), `${remote}[protocol]\nallow = always\n`)
    expect(trap.askEverything()).toBeUndefined()
    expect(trap.hasRun()).toBe(false)
    expect(trap.springsOn('status')).toBe(true)
  })

  test('all questions share one deadline', () => {
    const { machine } = createTestApp()
    const starts = join(machine.root, 'starts')
    const hangs = `#!/bin/sh\necho started >> '${starts}'\nexec node -e 'setTimeout(() => {}, 60000)'\n`
    writeFileSync(join(machine.bin, 'git'), hangs, { mode: 0o755 })
    const git = openGit(machine.env, 500)
    expect([git.commitOf(machine.project, 'a'), git.commitOf(machine.project, 'b')]).toEqual([
      undefined,
      undefined,
    ])
    expect(readFileSync(starts, 'utf8')).toBe('started\n')
  })

  test('there is none to ask off the PATH, or when the environment points it elsewhere', () => {
    expect(openGit(createTestApp().machine.env)).toBeUndefined()
    expect(openGit({ ...createTrap().env, GIT_DIR: '/elsewhere' })).toBeUndefined()
  })
})
