import { lazyNames, type Script, type SimpleCommand } from './command.ts'

/** A longer pipeline or chain is judged by its end. */
const MAX_FEEDERS = 20
const MAX_PREREQUISITES = 100

const LOCAL_WRAPPERS =
  lazyNames(`sh bash zsh dash ksh eval source . env command builtin exec time timeout gtimeout
  nice sudo npx pwsh powershell cmd python python3 node`)

/** False if it may run on another machine, in a container or in folders that the command line does not name. */
export function runsHere({ wrappers }: SimpleCommand): boolean {
  return wrappers.every(([program = '']) => LOCAL_WRAPPERS.has(program))
}

/** The commands that must have succeeded for this one to run, latest first. */
export function prerequisitesOf(command: SimpleCommand): SimpleCommand[] {
  const found: SimpleCommand[] = []
  for (let at = command.after; at && found.length < MAX_PREREQUISITES; at = at.after) found.push(at)
  return found
}

/** The commands whose output is piped into the one at `index`. */
export function feedersOf({ commands }: Script, index: number): SimpleCommand[] {
  return commands.slice(Math.max(commands[index]?.pipedFrom ?? index, index - MAX_FEEDERS), index)
}
