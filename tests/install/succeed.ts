import { expect } from 'vitest'
import { runCommand } from '../../src/process/run-command.ts'
import type { Machine } from '../support/machine.ts'

/** Runs a command from the scratch machine's PATH, and expects it to succeed. */
export async function succeed(
  { env, project }: Machine,
  [name, ...args]: string[],
  { cwd = project, input = '' } = {},
) {
  const run = await runCommand({ name, args, env, cwd, input, timeoutMs: 240_000 })
  expect(run, `${name} ${args.join(' ')}: ${JSON.stringify(run)}`).toMatchObject({ code: 0 })
  return run
}
