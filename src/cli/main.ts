import { CommanderError } from 'commander'
import type { App } from '../app/app.ts'
import { messageOf, UsageError } from '../core/result.ts'
import { plain } from '../core/text/printable.ts'
import { createProgram } from './program.ts'
import { printAside } from './terminal.ts'

const FAILED = 1
const WRONG_USAGE = 2

/** `otw list | head` closes the pipe early, and that is no failure. */
export function exitOnOutputError(cause: NodeJS.ErrnoException): never {
  process.exit(cause.code === 'EPIPE' ? 0 : exitCodeAfter(cause))
}

export async function runCli(app: App, args: readonly string[]): Promise<void> {
  try {
    const program = createProgram(app)
    if (args.length > 0) await program.parseAsync(args, { from: 'user' })
    else program.outputHelp()
  } catch (cause) {
    process.exitCode = exitCodeAfter(cause)
  }
}

function exitCodeAfter(cause: unknown): number {
  if (cause instanceof CommanderError) return cause.exitCode === 0 ? 0 : WRONG_USAGE
  printAside(`otw: ${plain(messageOf(cause))}`)
  if (process.env.OTW_DEBUG && cause instanceof Error) printAside(cause.stack ?? '')
  return cause instanceof UsageError ? WRONG_USAGE : FAILED
}
