import { basename } from 'node:path'
import { openApp } from '../app/app.ts'
import { runIndexer, runWorker } from '../app/background/run-worker.ts'
import { withHostCommands } from '../app/session/client.ts'
import { exitOnOutputError, runCli } from '../cli/main.ts'
import { spawnWorker } from './spawn-worker.ts'

/* The command line and the worker share this bundle. `worker.cjs` does nothing but require it. */

const app = openApp(process.env, __dirname, spawnWorker)

if (basename(process.argv[1] ?? '') === 'worker.cjs') {
  const run = process.argv[2] === 'index' ? runIndexer : runWorker
  run(app).catch(() => {
    // The data folder takes no writes, so the cause cannot be kept. The hooks meet it too, and say so.
    process.exitCode = 1
  })
} else {
  process.stdout.on('error', exitOnOutputError)
  void runCli(withHostCommands(app), process.argv.slice(2))
}
