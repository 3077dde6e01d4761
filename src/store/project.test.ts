import { createHash } from 'node:crypto'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { isWithin, keysOfProject, projectAt } from './project.ts'
import { placeOf } from './repository.ts'

const keyOf = (path) => `cwd:${createHash('sha256').update(path).digest('hex')}`

test.each([
  ['/srv/쇼핑/./api/../', '/srv/쇼핑'],
  ['//srv/Shop', '/srv/Shop'],
  ['/', '/'],
  ['Q:/Work/Shop\\', 'q:\\work\\shop'],
  ['Q:\\', 'q:\\'],
])('%s has the key that version 0.3 gave it', (path, canonical) => {
  expect(projectAt(path).key).toBe(keyOf(canonical))
})

test.each(['', ' ', 'shop', './shop', '/sh\0op'])('%j has no key', (path) => {
  expect(projectAt(path)).toBeUndefined()
})

test('a link and its target are one project', () => {
  const { machine } = createTestApp()
  symlinkSync(machine.project, join(machine.root, 'link'), 'junction')
  expect(projectAt(join(machine.root, 'link'))).toEqual(projectAt(machine.project))
})

test('a subfolder of a worktree knows its repository and remote', () => {
  const { project, userHome } = createTestApp().machine
  const gitDir = join(project, '.git', 'worktrees', 'fix')
  const api = join(userHome, 'fix', 'api')
  for (const folder of [gitDir, api]) mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(project, '.git', 'config'),
    '[remote "fork"]\n\turl = x\n[remote "origin"]\n\turl = git@git.example:Acme/shop.git\n',
  )
  writeFileSync(join(gitDir, 'commondir'), '../..\n')
  writeFileSync(join(userHome, 'fix', '.git'), `gitdir: ${gitDir}\n`)

  expect(placeOf(projectAt(api), userHome)).toMatchObject({
    repository: projectAt(project).key,
    remote: 'git.example/acme/shop',
    subfolder: 'api',
  })
})

test('a Korean or accented name is one project in either Unicode form, and keeps its earlier keys', () => {
  const composed = '/work/가게/café'
  const apart = composed.normalize('NFD')
  const earlierKey = `cwd:${createHash('sha256').update(apart).digest('hex')}`

  expect(projectAt(apart).key).toBe(projectAt(composed).key)
  expect(keysOfProject(projectAt(composed))).toEqual([projectAt(composed).key, earlierKey])
  expect(isWithin(`${apart}/api`, composed)).toBe(true)
})
