import { openApp } from '../app/app.ts'
import { respond } from '../app/engine.ts'
import { parseFields } from '../core/json.ts'
import { messageOf } from '../core/result.ts'
import type { HookName } from '../hosts/host.ts'
import { hostNamed } from '../hosts/registry.ts'
import { spawnWorker } from './spawn-worker.ts'
import { readInput, writeOutput } from './stdio.ts'

const MAX_INPUT_BYTES = 32 * 1024 * 1024
const STDERR = 2

/** Reads one call from a host and prints the reply. The first argument names the host. */
export async function runHook(hook: string): Promise<void> {
  try {
    const input = readInput(MAX_INPUT_BYTES)
    if (process.env.OTW_CHILD === '1') return
    const [, , name, argument] = process.argv
    const host = hostNamed(name)
    const payload = parseFields(input?.trim() ?? '')
    const app = openApp(process.env, __dirname, spawnWorker)
    if (payload) writeOutput(await respond(app, host, { hook: hook as HookName, payload, argument }))
  } catch (cause) {
    // The engine reports its own faults. What is left is a wrong command line, or a host that has gone.
    process.exitCode = 1
    writeOutput(`otw: ${messageOf(cause)}\n`, STDERR)
  }
}
