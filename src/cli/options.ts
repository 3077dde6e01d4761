import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import { type Project, requireProject } from '../app/projects.ts'
import { expandHome } from '../core/shell/paths.ts'
import { plain } from '../core/text/printable.ts'
import { findHost, HOST_NAMES } from '../hosts/registry.ts'
import { printAside } from './terminal.ts'

export const cwdOption = (): Option => new Option('--cwd <dir>', "the project's folder (default: this one)")
export const jsonOption = (): Option => new Option('--json', 'print JSON')
export const yesOption = (meaning = 'go ahead without asking'): Option => new Option('-y, --yes', meaning)
export const hostOption = (meaning: string, offered = HOST_NAMES): Option =>
  new Option('--host <host>', `${meaning}: ${offered.join(', ')}`).argParser((name) => {
    const host = findHost(name)
    if (!host) throw new InvalidArgumentError(`Allowed choices are ${HOST_NAMES.join(', ')}.`)
    return host
  })

/** The project that `--cwd` names, or the current folder's. */
export function projectFrom(cwd: string | undefined): Project {
  const isWindowsPath = cwd !== undefined && /^[a-z]:[\\/]/i.test(cwd)
  // A shell leaves `~` alone inside quotes.
  return requireProject(isWindowsPath ? cwd : resolve(expandHome(cwd ?? '.', homedir())))
}

/** For a command that stores something. The folder may be yet to come, but more often it is a slip. */
export function projectToStoreIn(cwd: string | undefined): Project {
  const project = projectFrom(cwd)
  if (!existsSync(project.folder)) printAside(`otw: note that ${plain(project.folder)} does not exist`)
  return project
}

/** A parser for an option's value. */
export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`)
  }
}
