import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cleanUpLater } from './clean-up.ts'

/** Lends `use` an empty private folder. `forget` cannot reach it, so write no text of the user's there. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const { tmpdir } = await import('node:os')
  const folder = mkdtempSync(join(tmpdir(), 'otw-scratch-'))
  const remove = cleanUpLater(() => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    } catch {
      // Windows can hold on to a folder after its last process has ended. The answer matters more.
    }
  })
  try {
    return await use(folder)
  } finally {
    remove()
  }
}
