import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Env } from './run-command.ts'

/** The file that `name` stands for on `env`'s PATH. Relative entries are skipped: a clone must not supply a host. */
export function findCommand(name: string, env: Env): string | undefined {
  const onPath = (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .map((folder) => join(folder, name))
  return firstExecutable([...onPath, env[commandVariable(name)] ?? []].flat(), env)
}

/** The variable that names a command's file when it is not on the PATH. */
export const commandVariable = (name: string): string => `OTW_${name.toUpperCase()}_COMMAND`

export function firstExecutable(files: readonly string[], env: Env): string | undefined {
  const endings = (file: string): string[] =>
    process.platform === 'win32' && !/\.exe$/i.test(file) ? (env.PATHEXT || '.EXE;.CMD').split(';') : ['']
  return files
    .filter((file) => isAbsolute(file))
    .flatMap((file) => endings(file).map((ending) => file + ending))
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
