import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { isSameRemote, resolveRemote } from './remote.ts'

function homeWithShorthands() {
  const { userHome } = createTestApp().machine
  mkdirSync(join(userHome, '.ssh'))
  writeFileSync(
    join(userHome, '.ssh', 'config'),
    'Host work git.example-work\r\n  HostName git.example\r\nHost git.example\r\n  HostName 192.0.2.7\r\n',
  )
  writeFileSync(
    join(userHome, '.gitconfig'),
    '[url "git@git.example:"]\n\tinsteadOf = ex:\n[url "git@work:acme/"]\n\tinsteadOf = ex:acme/\n\tinsteadOf = acme:\n',
  )
  return userHome
}

test.each([
  'git@git.example:acme/shop.git',
  'ssh://git@git.example:2222/acme/shop',
  'https://me:token@git.example/Acme/shop.git/',
  'git@work:acme/shop.git',
  'ssh://git@git.example-work/acme/shop',
  'ex:acme/shop',
  'acme:shop',
])('%s is the same remote, without credentials', (url) => {
  expect(resolveRemote(url, homeWithShorthands())).toBe('git.example/acme/shop')
})

test.each([
  'https://acme@dev.azure.com/acme/Store/_git/shop',
  'git@ssh.dev.azure.com:v3/acme/Store/shop',
  'https://acme.visualstudio.com/DefaultCollection/Store/_git/shop',
  'acme@vs-ssh.visualstudio.com:v3/acme/Store/shop',
])('%s is the same repository on Azure DevOps', (url) => {
  expect(resolveRemote(url, homeWithShorthands())).toBe('dev.azure.com/acme/store/_git/shop')
})

test.each([
  ['work/acme/shop', 'git.example/acme/shop', true],
  ['acme/shop', 'git.example/acme/shop', true],
  ['ssh.dev.azure.com/v3/acme/store/shop', 'dev.azure.com/acme/store/_git/shop', true],
  ['work/acme/blog', 'git.example/acme/shop', false],
  [undefined, undefined, false],
])('the stored remote %s is today’s %s: %s', (stored, present, same) => {
  expect(isSameRemote(stored, present, homeWithShorthands())).toBe(same)
})
