import { win32 } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { defaultSettings } from '../../core/settings/settings.ts'
import { checkAction } from './check.ts'

// Every command here is only text for the guard. None is ever run.

const HOME = 'C:\\Users\\Dev'
const TEMP = `${HOME}\\AppData\\Local\\Temp`
const machine = vi.hoisted(() => ({ cwd: '', files: [] }))

/** As on Windows: either slash, any letter case, and `C:` and `\a` are read from the process's own folder. */
vi.mock('node:fs', async (original) => {
  const find = (path) => {
    const wanted = win32.resolve(machine.cwd, path).replace(/\\$/, '').toLowerCase()
    const file = machine.files.find((each) => `${each}\\`.toLowerCase().startsWith(`${wanted}\\`))
    return (
      file && {
        real: win32.resolve(`${file.slice(0, wanted.length)}\\`),
        isFile: file.length === wanted.length,
      }
    )
  }
  const stats = (path) => {
    const found = find(path)
    return found && { isSymbolicLink: () => false, isDirectory: () => !found.isFile, isFile: () => false }
  }
  const realpathSync = { native: (path) => find(path).real }
  return { ...(await original()), lstatSync: stats, statSync: stats, realpathSync, readdirSync: () => [] }
})

function ruleIn(project, action) {
  const inProject = ['.git\\config', '.env', 'src\\a.ts', 'build\\a.js', 'package.json']
  machine.cwd = project
  machine.files = [
    ...inProject.map((name) => `${project}\\${name}`),
    `${TEMP}\\a`,
    'C:\\build\\a.txt',
    `${HOME}\\.otw\\config.json`,
  ]
  const app = { dataDir: `${HOME}\\.otw`, userHome: HOME, env: { TEMP }, settings: defaultSettings() }
  return checkAction(app, { folder: project, cwd: project }, action).denial?.rule
}

describe.each([
  `${HOME}\\shop`,
  '\\\\wsl.localhost\\Ubuntu\\home\\dev\\shop',
  '\\\\wsl$\\Ubuntu\\shop',
  '\\\\nas\\code\\shop',
])('in %s', (project) => {
  test.each([
    ['d=$(mktemp -d); rm -rf "$d"', undefined],
    ['cd /tmp/probe && echo A=1 > .env && rm -rf "$TMPDIR/probe"', undefined],
    ['rm -rf /c/Users/dev/AppData/Local/Temp/probe build "$PWD/build"', undefined],
    ['rm -rf /tmp/*', 'rm-recursive'],
    ['rm -rf /c/build', 'rm-recursive'],
    ['rm -rf C:/build', 'rm-recursive'],
    ['cd /tmp && rm -rf /c/build', 'rm-recursive'],
    ['cd /c && rm -rf build', 'rm-recursive'],
    ['rm -rf /c', 'rm-recursive'],
    ['rm -rf src', 'rm-recursive'],
    ['echo {} > /c/users/dev/.otw/config.json', 'self-protect'],
  ])('Git Bash: %s', (command, rule) => {
    expect(ruleIn(project, { kind: 'shell', command, dialect: 'posix' })).toBe(rule)
  })

  test.each([
    [`Remove-Item -Recurse '${project}\\build', $env:TEMP\\probe`, undefined],
    ['Remove-Item -Recurse C:\\build', 'rm-recursive'],
    ['Remove-Item -Recurse C:\\tmp\\probe', 'rm-recursive'],
    [`Set-Content '${project}\\.env' A=1`, 'protect-env'],
  ])('PowerShell: %s', (command, rule) => {
    expect(ruleIn(project, { kind: 'shell', command, dialect: 'powershell' })).toBe(rule)
  })

  test.each([
    [`${project}\\.env`, 'protect-env'],
    [`${project}\\.git\\config`, 'protect-git'],
    ['.git\\config', 'protect-git'],
    [`${project.replaceAll('\\', '/')}/.ENV`, 'protect-env'],
    [`\\\\?\\${HOME}\\.otw\\config.json`, 'self-protect'],
    [`${project}\\src\\a.ts`, undefined],
  ])('an edit of %s', (path, rule) => {
    expect(ruleIn(project, { kind: 'edit', changes: [{ path, effect: 'write' }] })).toBe(rule)
  })
})
