import { spawn } from 'node:child_process'
import { findCommand } from '../process/find-command.ts'
import type { Env } from '../process/run-command.ts'

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** Does nothing where there is no browser to open: the address has been printed. */
export function openBrowser(url: string, env: Env): void {
  const [name = 'xdg-open', ...args] = OPENERS[process.platform] ?? []
  const opener = findCommand(name, env)
  if (!opener) return
  spawn(opener, [...args, url], { env, stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}
