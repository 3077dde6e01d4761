import { once } from 'node:events'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { openApp } from '../../src/app/app.ts'
import { cachedCorrectionTable } from '../../src/app/corrections/correction-table.ts'
import { requireProject } from '../../src/app/projects.ts'
import { createRemovals } from '../../src/app/undo/removals.ts'
import { operations } from '../../src/web/server/operations.ts'

/** Runs `otw ui` on the product's scratch machine until the test ends. */
export async function startUi(product, ...args) {
  const run = product.start([join(product.packageRoot, 'bin', 'otw.mjs'), 'ui', ...args])
  onTestFinished(async () => {
    run.child.kill()
    await run.finished
  })
  const failed = run.finished.then(({ stderr }) => [stderr])
  const [printed] = await Promise.race([once(run.child.stdout, 'data'), failed])
  if (!printed.startsWith('http')) throw new Error(printed)
  return { ...run, url: new URL(printed.trim()) }
}

/** Asks what the page asks, of a server's operations in this process. */
export function pageOperations(product) {
  const dist = join(product.packageRoot, 'plugin', 'dist')
  const readTable = cachedCorrectionTable()
  const removals = createRemovals()
  return (name, input = {}) => {
    const app = openApp(product.env, dist, () => {})
    const scope = {
      app,
      project: requireProject(product.project),
      table: () => readTable(app),
      removals,
    }
    return operations[name](scope, input)
  }
}
