import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { removeFile, textOrEmpty } from '../../store/files.ts'
import { pluginCopy } from '../../store/marketplace.ts'
import type { App } from '../app.ts'

/* A small script that runs the installed copy, so that `otw` is updated with the plugin. */

const MARK = 'Written by "otw install", and removed by "otw uninstall".'

export type PathCommand = { file: string; isOnPath: boolean }

const targetOf = ({ dataDir }: App): string => join(pluginCopy(dataDir), 'dist', 'cli.cjs')

/** The user's own folders for programs, the usual one first. */
function binFolders({ env, userHome }: App): [string, ...string[]] {
  const ofNpm = process.platform === 'win32' && env.APPDATA ? [join(env.APPDATA, 'npm')] : []
  return [join(userHome, '.local', 'bin'), join(userHome, 'bin'), ...ofNpm]
}

/** Where `otw` would go: into the first of those folders that is on the PATH. */
export function planPathCommand(app: App): PathCommand {
  const onPath = (app.env.PATH ?? app.env.Path ?? '').split(delimiter).map((folder) => resolve(folder))
  const folders = binFolders(app)
  const found = folders.find((folder) => onPath.includes(folder))
  return { file: join(found ?? folders[0], 'otw'), isOnPath: found !== undefined }
}

/** Throws rather than replace a file that is not ours. */
export function addPathCommand(app: App): PathCommand {
  const planned = planPathCommand(app)
  const scripts = Object.entries(scriptsFor(planned.file, targetOf(app)))
  const [taken] = scripts.find(([file]) => lstatSync(file, { throwIfNoEntry: false }) && !isOurs(file)) ?? []
  if (taken) throw new Error(`${taken} exists and was not written by otw, so it was left as it is`)
  mkdirSync(dirname(planned.file), { recursive: true })
  for (const [file, script] of scripts) writeFileSync(file, script, { mode: 0o755 })
  return planned
}

/** Removes the scripts that run this data folder's copy, once that is gone. Returns their paths. */
export function removePathCommand(app: App): string[] {
  if (existsSync(targetOf(app))) return []
  const scripts = binFolders(app).flatMap((folder) =>
    Object.entries(scriptsFor(join(folder, 'otw'), targetOf(app))),
  )
  const ours = scripts.filter(([file, script]) => textOrEmpty(file) === script).map(([file]) => file)
  ours.forEach(removeFile)
  return ours
}

const isOurs = (file: string): boolean => textOrEmpty(file).includes(MARK)

function scriptsFor(file: string, target: string): Record<string, string> {
  const forShell = { [file]: `#!/bin/sh\n# ${MARK}\nexec node '${target.replaceAll("'", "'\\''")}' "$@"\n` }
  if (process.platform !== 'win32') return forShell
  return { ...forShell, [`${file}.cmd`]: `@rem ${MARK}\r\n@node "${target.replaceAll('%', '%%')}" %*\r\n` }
}
