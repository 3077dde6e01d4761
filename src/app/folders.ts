import { join, resolve } from 'node:path'
import type { Env } from '../process/run-command.ts'

/** The user's home folder, and our data folder. */
export function foldersOf(env: Env): { userHome: string; dataDir: string } {
  const named = process.platform === 'win32' ? env.USERPROFILE : env.HOME
  // `node:os` is loaded only when the variable is unset, which is rare.
  const userHome = named || (require('node:os') as typeof import('node:os')).homedir()
  return { userHome, dataDir: env.OTW_HOME ? resolve(env.OTW_HOME) : join(userHome, '.otw') }
}
