import { openApp } from '../app/app.ts'
import { runIndexer, runWorker } from '../app/background/run-worker.ts'

const run = process.argv[2] === 'index' ? runIndexer : runWorker
run(openApp(process.env, __dirname)).catch(() => {
  // The data folder takes no writes, so the cause cannot be kept. The hooks meet it too, and say so.
  process.exitCode = 1
})
