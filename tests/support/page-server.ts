import { once } from 'node:events'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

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
