import { CommanderError } from 'commander'
import { openApp } from '../app/app.ts'
import { messageOf } from '../core/result.ts'
import { plain } from '../core/text/printable.ts'
import { createProgram } from './program.ts'
import { printAside } from './terminal.ts'

const FAILED = 1
const WRONG_USAGE = 2

async function main(): Promise<void> {
  const program = createProgram(openApp(process.env, __dirname))
  if (process.argv.length > 2) await program.parseAsync()
  else program.outputHelp()
}

function exitCodeAfter(cause: unknown): number {
  if (cause instanceof CommanderError) return cause.exitCode === 0 ? 0 : WRONG_USAGE
  printAside(`otw: ${plain(messageOf(cause))}`)
  if (process.env.OTW_DEBUG && cause instanceof Error) printAside(cause.stack ?? '')
  // By name, because a lazily loaded bundle has its own copy of the class.
  return cause instanceof Error && cause.name === 'UsageError' ? WRONG_USAGE : FAILED
}

// `otw list | head` closes the pipe early, and that is no failure.
process.stdout.on('error', (cause: NodeJS.ErrnoException) => {
  process.exit(cause.code === 'EPIPE' ? 0 : exitCodeAfter(cause))
})

main().catch((cause) => {
  process.exitCode = exitCodeAfter(cause)
})
