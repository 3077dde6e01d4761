import { Writable } from 'node:stream'
import { vi } from 'vitest'
import type { App } from '../../src/app/app.ts'
import { withHostCommands } from '../../src/app/session/client.ts'
import { runCli } from '../../src/cli/main.ts'
import type { Finished } from './machine.ts'

let lastRun: Promise<unknown> = Promise.resolve()

/** Runs a command in this process, in a tenth of the time. Commands take turns, since they share its streams. */
export function runCliHere(openApp: () => App, cwd: string, args: string[]): Promise<Finished> {
  const run = lastRun.then(async () => {
    const output = { stdout: '', stderr: '' }
    const spies = (['stdout', 'stderr'] as const).map((name) => {
      const write = (chunk, _, done) => {
        output[name] += chunk
        done()
      }
      return vi.spyOn(process, name, 'get').mockReturnValue(new Writable({ write }) as never)
    })
    const folder = vi.spyOn(process, 'cwd').mockReturnValue(cwd)
    try {
      await runCli(withHostCommands(openApp()), args)
      return { code: Number(process.exitCode ?? 0), ...output }
    } finally {
      process.exitCode = undefined
      for (const spy of [...spies, folder]) spy.mockRestore()
    }
  })
  lastRun = run.catch(() => {})
  return run
}
