import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { findCommand } from '../../src/process/find-command.ts'
import type { Machine } from './machine.ts'

/** Puts git on a scratch machine's PATH, and commits `files` to the branch `main` of its project. */
export function createRepository({ project, bin, env }: Machine, files: Record<string, string>) {
  const program = findCommand('git', process.env) ?? 'git'
  symlinkSync(program, join(bin, basename(program)))
  const identity = ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.test']
  const git = (...args: string[]): string =>
    execFileSync(program, [...identity, ...args], { cwd: project, env, encoding: 'utf8', stdio: 'pipe' })

  function write(contents: Record<string, string>): void {
    for (const [name, content] of Object.entries(contents)) {
      mkdirSync(dirname(join(project, name)), { recursive: true })
      writeFileSync(join(project, name), content)
    }
  }
  function commit(contents: Record<string, string>): void {
    write(contents)
    git('add', '--force', '--', ...Object.keys(contents))
    git('commit', '-q', '-m', 'Change')
  }

  git('init', '-q', '-b', 'main')
  commit(files)
  return { git, write, commit }
}
