import { messageOf } from '../../core/result.ts'
import { complaintOf, type Finished, type RunSettings, runCommand } from '../../process/run-command.ts'

/** What the command printed. Throws unless it succeeded. */
export async function hostOutput(
  command: string,
  args: readonly string[],
  place: RunSettings,
): Promise<string> {
  return (await runToSuccess(command, args, place)).stdout
}

export async function runToSuccess(
  command: string,
  args: readonly string[],
  place: RunSettings,
): Promise<Finished> {
  const run = await runCommand({ ...place, name: command, args })
  if (!run.ok) throw new Error(run.reason)
  if (run.code !== 0) throw new Error(`"${command} ${args.join(' ')}" failed: ${complaintOf(run)}`)
  return run
}

/** The command's `--json` output. A wrapper script may print lines of its own before it. */
export async function hostJson(
  command: string,
  args: readonly string[],
  place: RunSettings,
): Promise<unknown> {
  const output = await hostOutput(command, [...args, '--json'], place)
  try {
    return JSON.parse(output.slice(output.search(/^(?:\{|\[\s*[{\]])/m)))
  } catch {
    throw new Error(`"${command} ${args.join(' ')} --json" did not print JSON`)
  }
}

/** False if the command failed with this foreseen complaint. Any other failure is thrown on. */
export async function succeedsUnless(complaint: string, output: Promise<unknown>): Promise<boolean> {
  try {
    await output
    return true
  } catch (cause) {
    if (messageOf(cause).includes(complaint)) return false
    throw cause
  }
}
