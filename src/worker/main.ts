import { openApp } from '../app/app.ts'
import { runWorker } from '../app/background/run-worker.ts'

openApp(process.env, __dirname)
  .then(runWorker)
  .catch(() => {
    // The data folder takes no writes, so the cause cannot be kept. The hooks meet it too, and say so.
    process.exitCode = 1
  })
