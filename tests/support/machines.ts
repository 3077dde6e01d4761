import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { findCommand } from '../../src/process/find-command.ts'
import type { Machine } from './machine.ts'

/** Makes `folder` look like a clone of `url`, as far as otw reads. */
export function fakeClone(folder: string, url = 'git@git.example:acme/shop.git'): string {
  mkdirSync(join(folder, '.git'), { recursive: true })
  writeFileSync(join(folder, '.git', 'config'), `[remote "origin"]\n\turl = ${url}\n`)
  return folder
}

/** Puts git on a scratch machine's PATH, and returns a function that runs it there. */
export function installGit({ bin, env, userHome }: Machine, name = 'Dev') {
  const program = findCommand('git', process.env) ?? 'git'
  if (!existsSync(join(bin, basename(program)))) symlinkSync(program, join(bin, basename(program)))
  writeFileSync(join(userHome, '.gitconfig'), `[user]\nname = ${name}\nemail = dev@example.test\n`)
  return (cwd: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

/** The text of every file below `folder`. */
export function textBelow(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n')
}
