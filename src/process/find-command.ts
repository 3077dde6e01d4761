import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Env } from './run-command.ts'

/** The file that `name` stands for on `env`'s PATH. Relative entries are skipped: a clone must not supply a host. */
export function findCommand(name: string, env: Env): string | undefined {
  const endings = process.platform === 'win32' ? (env.PATHEXT || '.EXE;.CMD').split(';') : ['']
  return (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
