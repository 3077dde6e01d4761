import { readdirSync, readFileSync } from 'node:fs'
import type { Machine } from '../../support/machine.ts'
import { until } from './until.ts'

/**
 * Ends what one test has started, so that nothing writes to its folder while that is removed.
 * The run has a PID namespace of its own, and each test's processes carry its scratch HOME.
 */
export async function endProcessesOf({ userHome }: Machine) {
  function endIfOurs(pid: string) {
    try {
      const isOurs = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0').includes(`HOME=${userHome}`)
      return isOurs && process.kill(Number(pid), 'SIGKILL')
    } catch {
      return false
    }
  }
  const pids = () => readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  await until(() => pids().filter(endIfOurs).length === 0)
}
