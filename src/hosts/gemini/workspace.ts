import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { HOUR } from '../../core/time.ts'
import { namesIn } from '../common/folders.ts'
import type { Machine } from '../host.ts'
import { configDir, projectOf } from './config.ts'

/* The host keeps a permanent record of each folder that it runs in, so all our calls of it use this one. */

const NAME = 'off-the-wall-workspace'

/** For the judge. Only a workspace's settings can switch these off. */
const LEAN_SETTINGS = {
  hooksConfig: { enabled: false },
  tools: { core: [] },
  skills: { enabled: false },
  experimental: { enableAgents: false },
  context: { includeDirectoryTree: false },
  general: { maxAttempts: 1 },
  ide: { enabled: false },
}

export function openWorkspace(machine: Machine): string {
  const workspace = join(configDir(machine), NAME)
  const file = join(workspace, '.gemini', 'settings.json')
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  // Calls run side by side, and one that found half of the file would have tools and hooks.
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(LEAN_SETTINGS))
  renameSync(`${file}.${process.pid}`, file)
  return workspace
}

/** No flag keeps a session from being saved. Those of calls that were killed go too. */
export function removeSessions(machine: Machine, session: string): void {
  const parents = stateFolders(machine, 'tmp').flatMap((folder) => [
    folder,
    join(folder, 'chats'),
    join(folder, 'logs'),
  ])
  for (const parent of parents) {
    // Each file of a session has its id, or the start of that, in its name.
    for (const name of namesIn(parent).filter((each) => /[0-9a-f]{8}/.test(each))) {
      const path = join(parent, name)
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
      if (name.includes(session.slice(0, 8)) || age > HOUR) rmSync(path, { recursive: true, force: true })
    }
  }
}

export function removeWorkspace(machine: Machine): void {
  const folders = [
    ...stateFolders(machine, 'tmp'),
    ...stateFolders(machine, 'history'),
    join(configDir(machine), NAME),
  ]
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
}

/** What the host keeps about the workspace. It numbers the folder if another project has the name. */
function stateFolders(machine: Machine, kind: 'tmp' | 'history'): string[] {
  const parent = join(configDir(machine), kind)
  return namesIn(parent)
    .filter((name) => name.startsWith(NAME))
    .map((name) => join(parent, name))
    .filter((folder) => projectOf(folder)?.endsWith(join('.gemini', NAME)))
}
