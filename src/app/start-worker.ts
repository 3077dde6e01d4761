import { join } from 'node:path'
import { isLocked } from '../store/lock.ts'
import type { App } from './app.ts'

/** Starts the background worker unless one is running. Call it only when there is work for it. */
export async function startWorker(app: App, job: 'worker' | 'index' = 'worker'): Promise<void> {
  if (isLocked(app.home, job)) return
  const { spawn } = await import('node:child_process')
  const worker = spawn(process.execPath, [join(app.dist, 'worker.cjs'), job], {
    // Not the project's folder: Windows cannot delete a folder in which a process is running.
    cwd: app.dist,
    env: { ...app.env, OTW_HOME: app.home, OTW_CHILD: '1' },
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  })
  // The work stays on disk, and the next hook tries again.
  worker.on('error', () => {})
  worker.unref()
}
