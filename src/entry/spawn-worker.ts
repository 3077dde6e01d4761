import { dirname, join } from 'node:path'
import type { App, WorkerJob } from '../app/app.ts'
import { childProcess } from '../process/child-process.ts'

/** Runs a job in a process of its own, which outlives this one. */
export function spawnWorker({ dist, env, dataDir }: App, job: WorkerJob): void {
  const worker = childProcess().spawn(process.execPath, [join(dist, 'worker.cjs'), job], {
    // Windows cannot delete or update a folder in which a process runs, so it is neither the project's nor ours.
    cwd: dirname(process.execPath),
    env: { ...env, OTW_HOME: dataDir, OTW_CHILD: '1' },
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  })
  // The work stays on disk, and the next hook tries again.
  worker.on('error', () => {})
  worker.unref()
}
