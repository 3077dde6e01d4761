import { spawnSync } from 'node:child_process'
import type { Machine } from '../tests/support/machine.ts'

export type Case = {
  name: string
  /** Arguments for `node`. */
  args: string[]
  input?(round: number): string
  env?: Record<string, string>
  /** Runs before each round, outside the timing. */
  prepare?(round: number): void | Promise<void>
  /** Throws if the process did not do the work that is being timed. */
  verify?(stdout: string): void
}

const WARM_UP_ROUNDS = 3

/**
 * Times whole processes by the wall clock and prints each median as a ratio to `node -e 0`.
 * The cases take turns, so that a machine that gets busier slows all of them alike.
 */
export async function compareColdStarts(
  machine: Machine,
  cases: readonly Case[],
  rounds = Number(process.env.BENCH_ROUNDS ?? 60),
): Promise<Map<string, number>> {
  const runs = [{ name: 'node -e 0', args: ['-e', '0'] }, ...cases].map((each: Case) => ({
    each,
    times: [] as number[],
  }))
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    const first = round % runs.length
    for (const { each, times } of [...runs.slice(first), ...runs.slice(0, first)]) {
      await each.prepare?.(round)
      const elapsed = timeOnce(machine, each, round)
      if (round >= WARM_UP_ROUNDS) times.push(elapsed)
    }
  }
  const baseline = median(runs[0]?.times ?? [])
  for (const { each, times } of runs) {
    const time = median(times)
    console.log(`${(time / baseline).toFixed(2)}x  ${time.toFixed(1).padStart(6)} ms  ${each.name}`)
  }
  return new Map(runs.map(({ each, times }) => [each.name, median(times) / baseline]))
}

function timeOnce(machine: Machine, each: Case, round: number): number {
  const input = each.input?.(round) ?? ''
  const env = { ...machine.env, ...each.env }
  const started = performance.now()
  const run = spawnSync(process.execPath, each.args, { input, env, cwd: machine.project, encoding: 'utf8' })
  const elapsed = performance.now() - started
  if (run.status !== 0) throw new Error(`${each.name} exited with ${run.status}: ${run.stderr}`)
  each.verify?.(run.stdout)
  return elapsed
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN
}
